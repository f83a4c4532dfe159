// Gives the player a check of the level schema that needs no ajv, and none of the schema's titles and descriptions.
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { evaluate, ROOT } from './evaluate.ts';

export const VALIDATOR_ID = 'virtual:level-validator';

const ENTRY = `
  import { levelSchema } from './studio/engine/registry/level-schema';
  import { describeMechanics } from './studio/engine/registry/registry';
  import { builtInRegistry } from './studio/hosts/built-in-registry';
  import { rulesOf } from './studio/player/rules-of';
  export default rulesOf(levelSchema(describeMechanics(builtInRegistry)));`;

/** The validator as a module, and the files that it was made from. */
export async function compileValidator(): Promise<{ code: string; sources: string[] }> {
  const { value, sources } = await evaluate(ENTRY);
  const code = `
    import { validatorOf } from ${JSON.stringify(join(ROOT, 'studio/player/conform.ts'))};
    export default validatorOf(${JSON.stringify(value)});`;
  return { code, sources };
}

export function levelValidator(): Plugin {
  return {
    name: 'playproof:level-validator',
    resolveId: (id) => (id === VALIDATOR_ID ? `\0${id}` : undefined),
    async load(id) {
      if (id !== `\0${VALIDATOR_ID}`) return undefined;
      const { code, sources } = await compileValidator();
      sources.forEach((path) => this.addWatchFile(path));
      return code;
    },
  };
}
