// Compiles the level schema ahead of time, so that the player checks a link without ajv or eval.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const VALIDATOR_ID = 'virtual:level-validator';

const SCHEMA_ENTRY = `
  import { levelSchema } from './studio/engine/registry/level-schema';
  import { describeMechanics } from './studio/engine/registry/registry';
  import { builtInRegistry } from './studio/hosts/built-in-registry';
  export default levelSchema(describeMechanics(builtInRegistry));`;

/** The validator as a module, and the files that it was made from. */
export async function compileValidator(): Promise<{ code: string; sources: string[] }> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: SCHEMA_ENTRY, resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const source = Buffer.from(outputFiles[0].contents).toString('base64');
  const { default: schema } = await import(`data:text/javascript;base64,${source}`);
  const ajv = new Ajv({
    code: { source: true, esm: true },
    strict: false,
    strictNumbers: true,
    messages: false,
    inlineRefs: false,
  });
  const code = standaloneCode(ajv, ajv.compile(schema));
  return {
    // Even as a module, ajv's output asks for its helpers with `require`.
    code: code
      .replaceAll('require("ajv/dist/runtime/ucs2length").default', '(text) => [...text].length')
      .replaceAll(
        'require("ajv/dist/runtime/equal").default',
        '(a, b) => JSON.stringify(a) === JSON.stringify(b)',
      ),
    sources: Object.keys(metafile.inputs).flatMap((path) => (path === '<stdin>' ? [] : resolve(ROOT, path))),
  };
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
