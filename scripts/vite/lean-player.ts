// The player never watches a witness and never marks a block, so it leaves out the playback and the marks' painting.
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
].map((each, at) => ({
  ...each,
  importer: normalizePath(join(ROOT, each.importer)),
  name: `\0left-out-${at}`,
}));

export const leanPlayer = (): Plugin => ({
  name: 'playproof:lean-player',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'player',
  resolveId: (id, importer) => STAND_INS.find((each) => each.importer === importer && each.id === id)?.name,
  load: (id) => STAND_INS.find(({ name }) => name === id)?.code,
});
