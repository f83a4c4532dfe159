import { TICKS_PER_SECOND } from '../engine/level/physics';
import type { SurfaceStatus } from '../views/play';

/** `seconds` is the run's clock. `deaths` counts from the last win, as the win screen does. */
export type LevelOutcome =
  | { type: 'started' }
  | { type: 'died'; cause: 'crush' | 'fall' | 'spike'; seconds: number; deaths: number }
  | { type: 'won'; seconds: number; deaths: number };

/** Gives a listener for a surface. */
export function watchOutcomes(tell: (outcome: LevelOutcome) => void): (status: SurfaceStatus) => void {
  let before: SurfaceStatus | undefined;
  let earlierDeaths = 0;
  return (status) => {
    const was = before;
    const { mode, outcome, snapshot } = (before = status);
    if (mode === 'playing' && was?.mode !== mode) tell({ type: 'started' });
    if (outcome === 'playing' || outcome === was?.outcome) return;
    const run = { seconds: snapshot!.tick / TICKS_PER_SECOND, deaths: status.deaths - earlierDeaths };
    if (outcome !== 'won')
      return tell({ type: 'died', cause: outcome.slice('dead-'.length) as 'fall', ...run });
    earlierDeaths = status.deaths;
    tell({ type: 'won', ...run });
  };
}
