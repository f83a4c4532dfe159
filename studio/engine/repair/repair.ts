// Finds the smallest edits after which a level is accepted. Work is counted in engine steps, so that every machine
// offers the same ones.
import type { JsonEdit } from '../document/edit';
import { buildLevel, type BuiltLevel } from '../level/build';
import type { LevelDocument, Witness } from '../level/document';
import type { Ledger } from '../plugin/audit-context';
import type { Registry } from '../registry/registry';
import { proveInSlices } from '../solver/prove';
import { changed, type Change } from './change';
import { knobsFor, type Knob } from './knobs';
import { builderErrors, refusedFor, standingAfter, type Standing } from './standing';

export interface Repair {
  /** Most often one. A level that is broken in several places needs one for each. */
  changes: { subject: string; label: string }[];
  /** In order. */
  edits: JsonEdit[];
  /** It wins the edited level, and a search from the start found it. */
  witness: Witness;
}

const MOST_REPAIRS = 3;
const MOST_CHANGES = 4;
const BUDGET = 8_000_000;
const TRIAL_BUDGET = { least: 30_000, perBlock: 2000 };
/** The least at which the first window gets the same share as under the default budget. */
const PROOF_BUDGET = 4_000_000;
/** The notches that are tried before a knob is given up, as each failure costs a whole trial. */
const PROBES = [40, 160];

interface Draft {
  level: BuiltLevel;
  changes: Change[];
  standing: Standing;
}

type Work<Result> = Generator<void, Result>;

const sizeOf = ({ changes }: Draft): number => changes.reduce((sum, { size }) => sum + size, 0);
const isWon = ({ standing }: Draft): boolean => standing.progress === Infinity;
const bySize = (a: Draft, b: Draft): number => sizeOf(a) - sizeOf(b);

/** `high` passes, and is what `best` came of. */
function* leastPassing<Result>(
  low: number,
  high: number,
  best: Result,
  attempt: (notch: number) => Work<Result | undefined>,
): Work<Result> {
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    const result = yield* attempt(middle);
    if (result) [best, high] = [result, middle];
    else low = middle;
  }
  return best;
}

class Workshop {
  spent = 0;

  constructor(private readonly registry: Registry) {}

  *assess(level: BuiltLevel, size?: Standing['window']): Work<Standing> {
    const errors = builderErrors(level);
    if (errors.length > 0) return refusedFor(errors);
    const budget =
      (TRIAL_BUDGET.least + TRIAL_BUDGET.perBlock * level.blocks.length) *
      (size || !level.source.levers?.length ? 1 : 4);
    const proof = yield* proveInSlices(level, { budget, window: size });
    this.spent += proof.steps;
    return standingAfter(level, proof);
  }

  /** Those that end in a level that is won, the smallest first. */
  *mend(draft: Draft, wanted: number): Work<Draft[]> {
    const eased: Draft[] = [];
    for (const group of knobsFor(draft.level, draft.standing)) {
      if (eased.filter(isWon).length >= wanted || eased.length >= 2 * wanted) break;
      for (const knob of group) {
        if (knob.notches < 1 || this.spent >= BUDGET) continue;
        const next = yield* draft.standing.errors.length > 0
          ? this.satisfy(draft, knob)
          : this.ease(draft, knob);
        if (next) eased.push(next);
      }
    }
    const won = eased.filter(isWon);
    for (const partial of eased.filter((each) => !isWon(each)).sort(bySize))
      if (won.length < wanted && partial.changes.length < MOST_CHANGES)
        won.push(...(yield* this.mend(partial, 1)).slice(0, 1));
    return won.sort(bySize);
  }

  private apply({ level, changes }: Draft, change: Change): Omit<Draft, 'standing'> {
    return { level: buildLevel(changed(level.source, change), this.registry), changes: [...changes, change] };
  }

  /** The least turn of a knob that meets the builder's first objection, and brings no more in its place. */
  private *satisfy(draft: Draft, knob: Knob): Work<Draft | undefined> {
    const { errors } = draft.standing;
    const apply = (notch: number): Omit<Draft, 'standing'> => this.apply(draft, knob.at(notch));
    function* attempt(notch: number): Work<Omit<Draft, 'standing'> | undefined> {
      yield;
      const next = apply(notch);
      const remains = builderErrors(next.level).some(
        ({ code, pointer }) => code === errors[0].code && pointer === errors[0].pointer,
      );
      return remains ? undefined : next;
    }
    for (let low = 0, high = 1; low < knob.notches; [low, high] = [high, Math.min(2 * high, knob.notches)]) {
      const passing = yield* attempt(high);
      if (!passing) continue;
      const next = yield* leastPassing(low, high, passing, attempt);
      const standing = yield* this.assess(next.level);
      return standing.errors.length <= errors.length ? { ...next, standing } : undefined;
    }
    return undefined;
  }

  /** The least turn of a knob that takes a run further. */
  private *ease(draft: Draft, knob: Knob): Work<Draft | undefined> {
    const attempt = (notch: number): Work<Draft | undefined> => this.further(draft, knob.at(notch));
    const isBuilt = (notch: number): boolean =>
      builderErrors(this.apply(draft, knob.at(notch)).level).length === 0;
    let most = knob.notches;
    while (most > 0 && !isBuilt(most)) most = Math.floor(most * 0.8);
    let low = 0;
    for (const high of [...PROBES.filter((probe) => probe < 0.75 * most), most]) {
      const passing = high > 0 && (yield* attempt(high));
      if (passing) return yield* leastPassing(low, high, passing, attempt);
      low = high;
    }
    return undefined;
  }

  private *further(draft: Draft, change: Change): Work<Draft | undefined> {
    const next = this.apply(draft, change);
    const standing = yield* this.assess(next.level, draft.standing.window);
    return standing.progress > draft.standing.progress ? { ...next, standing } : undefined;
  }
}

/** Up to three, the smallest first. None for a level that is accepted, or when none was found. */
export function* repairInSlices(source: LevelDocument, registry: Registry, ledger?: Ledger): Work<Repair[]> {
  const workshop = new Workshop(registry);
  const level = buildLevel({ ...source, witness: undefined }, registry);
  const draft = { level, changes: [], standing: yield* workshop.assess(level) };
  const repairs: Repair[] = [];
  for (const mended of isWon(draft) ? [] : yield* workshop.mend(draft, MOST_REPAIRS)) {
    const { witness, steps } = yield* proveInSlices(mended.level, { budget: PROOF_BUDGET });
    ledger?.push({ steps });
    const changes = mended.changes.map(({ subject, label }) => ({ subject, label }));
    if (witness) repairs.push({ changes, edits: mended.changes.flatMap(({ edits }) => edits), witness });
    if (repairs.length === MOST_REPAIRS) break;
  }
  ledger?.push({ steps: workshop.spent });
  return repairs;
}
