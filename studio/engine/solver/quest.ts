// A search for something other than a verdict. The builder's rules play no part in it.
import type { BuiltLevel } from '../level/build';
import type { Witness } from '../level/document';
import { Simulation } from '../level/simulation';
import type { Size } from '../maths/geometry';
import { holdsAll, necessities } from './bounds';
import { Campaign } from './campaign';
import { openingScheme, allowedBy } from '../level/levers';
import type { Aim } from './aim';
import { reuseWitness } from './reuse';
import { otherWindows } from './windows';

export interface Quest {
  /** Engine steps. */
  budget: number;
  /** Holds the run to one size, which the levers must allow. If left out, they decide. */
  window?: Size;
  /** The run begins with this one. */
  from?: Witness;
  /** Tried first, and mended from where it fails. */
  previous?: Witness;
  /** Pointers of blocks that the run never lands on or enters. */
  avoid?: readonly string[];
  /** The pointer of a block: the run ends by landing on it, in place of winning. */
  standOn?: string;
}

export interface QuestResult {
  /** Null when none was found. */
  witness: Witness | null;
  /** With no witness: whether the search ran dry, or a sound bound ended it, before the budget did. */
  ranDry: boolean;
  steps: number;
}

function aimOf({ blocks }: BuiltLevel, { avoid = [], standOn }: Quest): Aim {
  const indexOf = (pointer: string): number => {
    const index = blocks.findIndex((block) => block.pointer === pointer && block.kind !== 'goal');
    if (index < 0) throw new RangeError(`There is no block at "${pointer}".`);
    return index;
  };
  return {
    avoided: new Set(avoid.map(indexOf)),
    standOn: standOn === undefined ? undefined : indexOf(standOn),
  };
}

export function* seekInSlices(level: BuiltLevel, quest: Quest): Generator<void, QuestResult> {
  const { source } = level;
  const { from, previous, budget } = quest;
  const simulation = new Simulation(level);
  const aim = aimOf(level, quest);
  const reused = previous && !from && (yield* reuseWitness(simulation, previous, quest.window, aim));
  if (reused) return { witness: reused, ranDry: false, steps: simulation.steps };

  const fixed = quest.window ?? (allowedBy(source).pickWindow ? undefined : source.reference);
  const preferred = from?.window ?? fixed ?? source.reference;
  simulation.spawn(preferred, openingScheme(source));
  // The bounds start from the spawn, and know nothing of what a run has collected.
  const needed = from ? [] : aim.standOn === undefined ? necessities(simulation.world) : [];
  const campaign = new Campaign(simulation, { budget, needed, aim, from, isQuiet: true });
  yield* campaign.run({
    preferred: holdsAll(level, needed, preferred) ? preferred : undefined,
    others: () => (fixed || from ? [] : otherWindows(level).filter((size) => holdsAll(level, needed, size))),
    drags: !fixed && allowedBy(source).dragWindow,
  });
  const witness = campaign.winner?.witness ?? null;
  return { witness, ranDry: !witness && campaign.ranDry, steps: simulation.steps };
}
