// The player never watches a witness, so its session leaves out the playback and its checks, which cost 1 KB.
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

const SESSION = normalizePath(join(ROOT, 'studio/engine/runtime/play-session.ts'));
const STAND_IN = '\0no-playback';

export const watchlessPlayer = (): Plugin => ({
  name: 'playproof:watchless-player',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'player',
  resolveId: (id, importer) => (importer === SESSION && id === '../level/replay' ? STAND_IN : undefined),
  load: (id) => (id === STAND_IN ? 'export const Playback = null;' : undefined),
});
