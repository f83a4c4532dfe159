// Keeps code that the stage never runs out of the studio's first download.
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

/** For the parts of ajv that engine/document/validate.ts turns off or gives no work, by the id that ajv asks for. */
const AJV_STAND_INS: Record<string, string> = {
  './refs/json-schema-draft-07.json': join(ROOT, 'scripts/vite/stand-ins/nothing.ts'),
  './vocabularies/discriminator': join(ROOT, 'scripts/vite/stand-ins/nothing.ts'),
  './runtime/uri': join(ROOT, 'scripts/vite/stand-ins/local-uri.ts'),
};

export const leanStudio = (): Plugin => ({
  name: 'playproof:lean-studio',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/(refs|vocabularies|runtime)\// },
    handler: (id, importer) =>
      importer && normalizePath(importer).includes('/node_modules/ajv/') ? AJV_STAND_INS[id] : undefined,
  },
  // A component's stylesheet counts as a side effect, so the kit's index would bring every component, used or not.
  transform: {
    filter: { id: /\/studio\/editor\/ui\/\w+\.tsx$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
});
