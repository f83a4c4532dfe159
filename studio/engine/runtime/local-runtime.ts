import { buildLevel } from '../level/build';
import { outlineLevel } from '../level/describe';
import { openingScheme, openingWindow } from '../level/levers';
import { Playback } from '../level/replay';
import { Simulation } from '../level/simulation';
import { centreOf } from '../maths/geometry';
import { describeMechanics, type Registry } from '../registry/registry';
import { proveInSlices } from '../solver/prove';
import { PlaySession } from './play-session';
import type { Runtime } from './protocol';

/** The runtime itself, on this thread. `breathe` lets waiting messages in, between two slices of a search. */
export function createRuntime(registry: Registry, breathe: () => Promise<void>): Runtime {
  let session: PlaySession | undefined;
  let latestProof = 0;
  return {
    mechanics: async () => describeMechanics(registry),

    outline: async (level) => outlineLevel(buildLevel(level, registry)),

    async prove(level, options) {
      const thisProof = ++latestProof;
      const slices = proveInSlices(buildLevel(level, registry), options);
      while (thisProof === latestProof) {
        const slice = slices.next();
        if (slice.done) return slice.value;
        await breathe();
      }
      return null;
    },

    async route(level, witness) {
      const simulation = new Simulation(buildLevel(level, registry));
      const playback = new Playback(simulation, witness);
      const points = [centreOf(simulation.playerRect)];
      while (playback.step()) points.push(centreOf(simulation.playerRect));
      return { ticks: points.length - 1, points };
    },

    async open(level, at) {
      const size = at?.window ?? openingWindow(level);
      session = new PlaySession(buildLevel(level, registry), size, at?.scheme ?? openingScheme(level));
      return session.update();
    },

    async act(action) {
      if (!session) throw new Error('No level is open.');
      return session.act(action);
    },
  };
}
