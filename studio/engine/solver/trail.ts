import { warning, type Finding } from '../finding';
import type { Witness } from '../level/document';
import { allowedBy } from '../level/levers';
import type { LaidStep } from '../level/path';
import { Playback } from '../level/replay';
import type { Simulation } from '../level/simulation';
import * as S from '../level/state';

export interface Trail {
  won: boolean;
  refusal?: Finding;
  /** The steps that the run stood on, in the order in which it first did. */
  steps: Set<LaidStep>;
}

/** Replays a witness from the start, as `replay` would. */
export function followWitness(simulation: Simulation, witness: Witness): Trail {
  const { state, level, world } = simulation;
  const playback = new Playback(simulation, witness);
  const steps = new Set<LaidStep>();
  while (playback.step()) {
    const step = world.landedOn === S.NO_SUPPORT ? undefined : level.blocks[world.landedOn].step;
    if (step) steps.add(step);
  }
  return { won: state[S.OUTCOME] === S.WON, refusal: playback.refusal, steps };
}

/** A run that turns its way past the written path proves nothing about that path, and its author should know. */
export function bypassWarnings({ level }: Simulation, trail: Trail): Finding[] {
  const { turn } = allowedBy(level.source);
  const skipped = level.path.steps.filter((step) => !trail.steps.has(step));
  const skipsJoint = skipped.some(({ step }) => step.pivot || step.catch);
  if (turn === 'never' || !(skipsJoint || skipped.length > level.path.steps.length / 2)) return [];
  const numbers = skipped.slice(0, 8).map((step) => step.number);
  const list = `${numbers.join(', ')}${skipped.length > numbers.length ? '…' : ''}`;
  return [
    warning(
      'level/path-bypassed',
      skipped[0].pointer,
      `The winning run never stands on step${skipped.length > 1 ? 's' : ''} ${list}, so it does not prove the path as written.`,
      turn === 'anywhere'
        ? 'Use the lever "turn-standing" in place of "turn", so that no run can fly.'
        : 'Check that each pivot can be reached, and that its turn drops the player onto the catch.',
    ),
  ];
}
