/**
 * What a schema cannot see in a theme or a skin. `explainFlaw` puts it in words, which the player need not download.
 * One with no pointer lies in what is inherited.
 */
export type Flaw = { pointer: string | undefined } & (
  | {
      type: 'bad-color' | 'unknown-name' | 'unknown-theme' | 'unknown-skin' | 'unknown-mask' | 'unknown-type';
      written: string;
      known: readonly string[];
    }
  | { type: 'palette-cycle' | 'extends-cycle' | 'mask-cycle'; chain: readonly string[] }
  | { type: 'repeated-id'; written: string }
  | { type: 'too-many-layers' | 'too-many-shapes' }
);
