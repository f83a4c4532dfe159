// How far a level is from being accepted.
import type { Finding } from '../finding';
import type { BuiltLevel } from '../level/build';
import { outlineLevel } from '../level/describe';
import { allowedBy } from '../level/levers';
import { Playback } from '../level/replay';
import { Simulation } from '../level/simulation';
import { centreOf, type Point, type Size } from '../maths/geometry';
import type { Proof } from '../solver/proof';

export interface Standing {
  /** The builder's. With any, the level was not searched. */
  errors: Finding[];
  /** What is in the way. */
  pointer: string;
  /** Steps reached and things collected. Infinite once it is won. */
  progress: number;
  /** Of the closest attempt: the places that it passes last, and the one size that it keeps to. */
  trail: Point[];
  window?: Size;
}

/** A second, of which half is the attempt's follow-through. */
const TRAIL_TICKS = 120;

export const builderErrors = (level: BuiltLevel): Finding[] =>
  outlineLevel(level).findings.filter(({ severity }) => severity === 'error');

export const refusedFor = (errors: Finding[]): Standing => ({
  errors,
  pointer: errors[0].pointer,
  progress: 0,
  trail: [],
});

export function standingAfter(level: BuiltLevel, { verdict, attempt, findings }: Proof): Standing {
  if (verdict === 'accepted') return { errors: [], pointer: '', progress: Infinity, trail: [] };
  if (!attempt) return { errors: [], pointer: '', progress: 0, trail: [] };
  const simulation = new Simulation(level);
  const playback = new Playback(simulation, attempt.witness);
  const wanted = simulation.world.countWanted();
  const trail = [centreOf(simulation.playerRect)];
  while (playback.step()) trail.push(centreOf(simulation.playerRect));
  const reached = level.path.steps.find(({ pointer }) => pointer === attempt.reached)?.number ?? 0;
  const { pickWindow, dragWindow } = allowedBy(level.source);
  return {
    errors: [],
    pointer: findings.at(-1)?.pointer ?? attempt.failsAt,
    progress: reached + wanted - simulation.world.countWanted(),
    trail: trail.slice(-TRAIL_TICKS),
    window: pickWindow && !dragWindow ? attempt.witness.window : undefined,
  };
}
