import { buildLevel } from '../level/build';
import { outlineLevel } from '../level/describe';
import { openingScheme, openingWindow } from '../level/levers';
import { Playback } from '../level/replay';
import { Simulation } from '../level/simulation';
import { centreOf } from '../maths/geometry';
import { describeMechanics, type Registry } from '../registry/registry';
import { proveInSlices } from '../solver/prove';
import type { Adviser } from './adviser';
import { AuthorSession } from './author-session';
import { breathing } from './breathing';
import type { Runtime } from './protocol';

/** As `createRuntime`, but for audits and repairs it asks `adviser`, which may fetch their code. */
export function createLeanRuntime(
  registry: Registry,
  breathe: () => Promise<void>,
  adviser: () => Promise<Adviser>,
): Runtime {
  let session: AuthorSession | undefined;
  let latest = 0;

  /** `pause` throws once a later search has begun. */
  async function latestOnly<Result>(
    search: (pause: () => Promise<void>) => Promise<Result>,
  ): Promise<Result | null> {
    const own = ++latest;
    const pause = async (): Promise<void> => {
      await breathe();
      if (own !== latest) throw new Error('A later search has begun.');
    };
    try {
      return await search(pause);
    } catch (failure) {
      if (own === latest) throw failure;
      return null;
    }
  }

  return {
    mechanics: async () => describeMechanics(registry),

    outline: async (level) => outlineLevel(buildLevel(level, registry)),

    prove: (level, options) =>
      latestOnly((pause) => breathing(proveInSlices(buildLevel(level, registry), options), pause)),

    audit: (level, witness, key) =>
      latestOnly(async (pause) => (await adviser()).audit(level, witness, key, pause)),

    repair: (level) => latestOnly(async (pause) => (await adviser()).repair(level, pause)),

    async route(level, witness) {
      const simulation = new Simulation(buildLevel(level, registry));
      const playback = new Playback(simulation, witness);
      const points = [centreOf(simulation.playerRect)];
      while (playback.step()) points.push(centreOf(simulation.playerRect));
      return { ticks: points.length - 1, points };
    },

    async open(level, at) {
      const size = at?.window ?? openingWindow(level);
      const built = buildLevel(level, registry);
      session =
        at?.resume && session
          ? session.edited(built)
          : new AuthorSession(built, size, at?.scheme ?? openingScheme(level));
      return session.update();
    },

    async act(action) {
      if (!session) throw new Error('No level is open.');
      return session.act(action);
    },
  };
}
