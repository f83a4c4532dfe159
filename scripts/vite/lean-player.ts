// The player never watches a witness and never marks or picks a block, so it leaves out the code for those.
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

const STAND_INS = [
  {
    importer: 'studio/engine/runtime/play-session.ts',
    id: '../level/replay',
    code: 'export const Playback = null;',
  },
  {
    importer: 'studio/views/canvas/painter.ts',
    id: './marks',
    code: 'export const paintHidden = () => {}, paintMarks = () => {};',
  },
  {
    importer: 'studio/views/canvas/index.ts',
    id: './hit-test',
    code: 'export const pickBlock = () => {};',
  },
].map((each, at) => ({
  ...each,
  importer: normalizePath(join(ROOT, each.importer)),
  name: `\0left-out-${at}`,
}));

const PRELOAD_HELPER = '\0vite/preload-helper.js';
/** A quarter of the size of Vite's own. It is given only stylesheets: see player-apart.ts. */
const LOAD_WITH_STYLES = `
  const sheets = {};
  const sheetAt = (href) =>
    (sheets[href] ??= new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror })),
    ));
  export const __vitePreload = async (load, styles = [], importer) =>
    (await Promise.all([load(), ...styles.map((path) => sheetAt(new URL(path, importer)))]))[0];`;

export const leanPlayer = (): Plugin => ({
  name: 'playproof:lean-player',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'player',
  resolveId: (id, importer) => STAND_INS.find((each) => each.importer === importer && each.id === id)?.name,
  load: (id) => STAND_INS.find(({ name }) => name === id)?.code,
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: (_code, id) => (id === PRELOAD_HELPER ? { code: LOAD_WITH_STYLES, map: null } : undefined),
  },
});
