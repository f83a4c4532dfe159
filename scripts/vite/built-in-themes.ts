// Puts each built-in theme beside the player as a file of its own, resolved for the day and for the night.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Plugin } from 'vite';
import { evaluate, ROOT } from './evaluate.ts';

const SOURCE = join(ROOT, 'recipes/themes');
const FOLDER = 'play/themes';

const ENTRY = `
  import { builtInLayerTypes } from './studio/hosts/built-in-layers';
  import { formsOf } from './studio/views/dress/forms';
  export default (id, documents) => formsOf(id, documents, builtInLayerTypes);`;

/** The text of each file, by its name. */
export async function writeThemes(): Promise<Map<string, string>> {
  const { value: formsOf } = await evaluate<(id: string, documents: object[]) => object | undefined>(ENTRY);
  const names = (await readdir(SOURCE)).filter((name) => name.endsWith('.json'));
  const documents: { id: string }[] = await Promise.all(
    names.map(async (name) => parse(await readFile(join(SOURCE, name), 'utf8'))),
  );
  return new Map(
    documents.map((document) => {
      const forms = formsOf(document.id, documents);
      if (!forms) throw new Error(`The theme "${document.id}" has errors: run "playproof check recipes".`);
      return [`${document.id}.json`, JSON.stringify({ document, forms })];
    }),
  );
}

export function builtInThemes(): Plugin {
  return {
    name: 'playproof:built-in-themes',
    configureServer(server) {
      server.middlewares.use(`/${FOLDER}`, (request, response, next) => {
        writeThemes().then((files) => {
          const text = files.get(request.url!.slice(1));
          if (text) response.setHeader('Content-Type', 'application/json').end(text);
          else next();
        }, next);
      });
    },
    async generateBundle() {
      if (this.environment.name !== 'player') return;
      for (const [name, source] of await writeThemes())
        this.emitFile({ type: 'asset', fileName: `${FOLDER}/${name}`, source });
    },
  };
}
