// Builds the player after the studio and apart from it. Chunks that the two shared would carry code that only the
// studio uses, which cost the player 3 KB.
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

export const playerApart = (): Plugin => ({
  name: 'playproof:player-apart',
  apply: 'build',
  config: () => ({
    builder: {},
    environments: {
      client: { build: { rolldownOptions: { input: { studio: join(ROOT, 'index.html') } } } },
      player: {
        consumer: 'client',
        build: {
          emptyOutDir: false,
          // The list of what each part imports would be in the first download.
          modulePreload: false,
          // The first to read nested CSS, which is then left nested.
          cssTarget: ['chrome120', 'firefox117', 'safari17.2'],
          rolldownOptions: { input: { player: join(ROOT, 'play/index.html') } },
        },
      },
    },
  }),
});
