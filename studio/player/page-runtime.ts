import { buildBlocks } from '../engine/level/blocks';
import type { LevelDocument } from '../engine/level/document';
import { openingScheme, openingWindow } from '../engine/level/levers';
import { PlaySession } from '../engine/runtime/play-session';
import { builtInRegistry } from '../hosts/built-in-registry';
import type { PlayRuntime } from '../views/play';

/**
 * Plays on the page's own thread, since only built-in mechanics run here and nothing is searched. A key then shows
 * one frame sooner than through a worker, and the solver stays out of the download.
 */
export function createPageRuntime(): PlayRuntime {
  let session: PlaySession;
  return {
    async open(level: LevelDocument, at) {
      const build = level.panes ? (await import('../engine/level/build')).buildLevel : buildBlocks;
      const built = build(level, builtInRegistry);
      session = new PlaySession(
        built,
        at?.window ?? openingWindow(level),
        at?.scheme ?? openingScheme(level),
      );
      return session.update();
    },
    act: async (action) => session.act(action),
  };
}
