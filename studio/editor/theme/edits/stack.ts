// A document's layers and colours as they are written, laid over those that it inherits.
import { isObject, isWithin, valueAt } from '../../../engine/document/pointer';
import type { LayerInfo } from '../../../engine/registry/layer';
import { SIDES, type LayerDocument, type Library, type Side } from '../../../engine/theme/document';
import { lineage, Merged, type MergedLayer } from '../../../engine/theme/merge';
import type { RecipeDocument } from '../../../engine/theme/protocol';

/** One of the two pictures that a document gives. */
export type Variant = 'day' | 'night' | Side;

/** The pointer of a part of the document that holds layers. All but the first override the first. */
export type Scope = '' | '/night' | `/${Side}`;

export interface Subject {
  document: RecipeDocument;
  library: Library;
  types: readonly LayerInfo[];
}

export const variantsOf = ({ kind }: RecipeDocument): readonly Variant[] =>
  kind === 'theme' ? ['day', 'night'] : SIDES;

export const scopesOf = ({ kind }: RecipeDocument): readonly Scope[] =>
  kind === 'theme' ? ['', '/night'] : ['', '/black', '/white'];

export const scopeOf = (layerPointer: string): Scope => layerPointer.replace(/\/layers\/.*/, '') as Scope;

export const pointerIn = ({ pointers }: MergedLayer, scope: Scope): string | undefined =>
  pointers.find((pointer) => isWithin(pointer, `${scope}/layers`));

export interface WrittenLayer {
  layer: LayerDocument;
  pointer: string;
  scope: Scope;
}

/** Every layer in the document's own text, overrides too. */
export const writtenLayers = (document: RecipeDocument): WrittenLayer[] =>
  scopesOf(document).flatMap((scope) =>
    ((valueAt(document, `${scope}/layers`) ?? []) as LayerDocument[]).map((layer, index) => ({
      layer,
      pointer: `${scope}/layers/${index}`,
      scope,
    })),
  );

export const ancestorsOf = ({ document, library }: Subject): ReturnType<typeof lineage> =>
  document.kind === 'theme' ? lineage(document, library).slice(0, -1) : [];

/** Everything that lies beneath `scope`, or the whole variant. Its layers have the indices of the resolved ones. */
export function merge(subject: Subject, variant: Variant, beneath?: Scope): Merged {
  const { document } = subject;
  const merged = new Merged([]);
  for (const ancestor of ancestorsOf(subject)) {
    merged.add(ancestor, undefined);
    if (variant === 'night' && ancestor.night) merged.add(ancestor.night, undefined, 'night ');
  }
  if (beneath === '') return merged;
  merged.add(document, '');
  const parts = valueAt(document, `/${variant}`);
  if (beneath === undefined && isObject(parts))
    merged.add(parts, `/${variant}`, variant === 'night' ? 'night ' : '');
  return merged;
}

export interface StackLayer extends MergedLayer {
  index: number;
  /** Where the document brings it into being. Unset for one that is inherited, even if it is changed here. */
  home?: string;
}

/** From the bottom up. */
export function stackOf(subject: Subject, variant: Variant): StackLayer[] {
  const inherited = merge(subject, variant, '').layers.length;
  return merge(subject, variant).layers.map((layer, index) => ({
    ...layer,
    index,
    home: index < inherited ? undefined : layer.pointers[0],
  }));
}

const isPalette = (palette: unknown): boolean => palette === undefined || isObject(palette);

/** Whether the panels can work on it. It may still hold values that the schema refuses, for them to mend. */
export function isWorkable(json: unknown): json is RecipeDocument {
  if (!isObject(json) || (json.kind !== 'theme' && json.kind !== 'skin') || json.version !== 1) return false;
  return scopesOf(json as unknown as RecipeDocument).every((scope) => {
    const parts = valueAt(json, scope);
    if (!isObject(parts)) return parts === undefined;
    const { layers = [], palette } = parts;
    return (
      isPalette(palette) &&
      Array.isArray(layers) &&
      layers.every((layer) => isObject(layer) && typeof layer.type === 'string')
    );
  });
}
