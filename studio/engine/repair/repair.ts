// Finds the smallest edits after which a level is accepted. Work is counted in engine steps, so that every machine
// offers the same ones.
import type { JsonEdit } from '../document/edit';
import type { Finding } from '../finding';
import { buildLevel, type BuiltLevel } from '../level/build';
import type { LevelDocument, Witness } from '../level/document';
import type { Ledger } from '../plugin/audit-context';
import type { Registry } from '../registry/registry';
import { proveInSlices } from '../solver/prove';
import { changed, shiftsPointers, withChange, type Change } from './change';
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
const MOST_CHANGES = 6;
/** What the builder refuses costs no engine steps, so the levels that are built are counted too. */
const MOST_BUILDS = 6000;
const BUDGET = 8_000_000;
const TRIAL_BUDGET = { least: 30_000, perBlock: 2000 };
/** The least at which the first window gets the same share as under the default budget. */
const PROOF_BUDGET = 4_000_000;
/** The notches that are tried before a knob is given up, as each failure costs a whole trial. */
const PROBES = [40, 160];

interface Draft {
  level: BuiltLevel;
  changes: Change[];
  /** How many times it was changed. Two turns of one dial are one of `changes`. */
  turns: number;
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

function* leastNotch(notches: number, passes: (notch: number) => boolean): Work<number | undefined> {
  function* attempt(notch: number): Work<number | undefined> {
    yield;
    return passes(notch) ? notch : undefined;
  }
  for (let low = 0, high = 1; low < notches; [low, high] = [high, Math.min(2 * high, notches)])
    if (yield* attempt(high)) return yield* leastPassing(low, high, high, attempt);
  return undefined;
}

class Workshop {
  spent = 0;
  private builds = 0;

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
        if (knob.notches < 1 || this.spent >= BUDGET || this.builds >= MOST_BUILDS) continue;
        const next = yield* draft.standing.errors.length > 0
          ? this.satisfy(draft, knob)
          : this.ease(draft, knob);
        if (next) eased.push(next);
      }
    }
    const won = eased.filter(isWon);
    for (const partial of eased.filter((each) => !isWon(each)).sort(bySize))
      if (won.length < wanted && partial.turns < MOST_CHANGES)
        won.push(...(yield* this.mend(partial, 1)).slice(0, 1));
    return won.sort(bySize);
  }

  /** Leaves out each change that the later ones have made needless. */
  *trim(source: LevelDocument, won: Draft): Work<Draft> {
    for (const spare of won.changes.slice(0, -1)) {
      if (shiftsPointers(spare)) continue;
      const changes = won.changes.filter((each) => each !== spare);
      const level = buildLevel(changes.reduce(changed, source), this.registry);
      const without = { ...won, level, changes, standing: yield* this.assess(level) };
      if (isWon(without)) won = without;
    }
    return won;
  }

  private apply({ level, changes, turns }: Draft, change: Change): Omit<Draft, 'standing'> {
    this.builds++;
    return {
      level: buildLevel(changed(level.source, change), this.registry),
      changes: withChange(changes, change),
      turns: turns + 1,
    };
  }

  /** The least turn of a knob that meets the builder's first objection, and brings no more in its place. */
  private *satisfy(draft: Draft, knob: Knob): Work<Draft | undefined> {
    const { errors } = draft.standing;
    const turned = knob.at(1).edits.map(({ pointer }) => pointer);
    // An objection to the very value that was changed is the same one in other words.
    const remains = ({ code, pointer }: Finding): boolean =>
      (code === errors[0].code && pointer === errors[0].pointer) || turned.includes(pointer);
    const leastTurn = (mostErrors: number): Work<number | undefined> =>
      leastNotch(knob.notches, (notch) => {
        const left = builderErrors(this.apply(draft, knob.at(notch)).level);
        return left.length <= mostErrors && !left.some(remains);
      });
    let notch = yield* leastTurn(errors.length);
    if (notch === undefined) return undefined;
    // A wide gap also pushes later steps out of the window. One longer turn is better than a second change.
    const left = builderErrors(this.apply(draft, knob.at(notch)).level);
    const kept = left.filter(({ code }) => code !== 'level/outside-window').length;
    if (kept < left.length) notch = (yield* leastTurn(kept)) ?? notch;
    const next = this.apply(draft, knob.at(notch));
    return { ...next, standing: yield* this.assess(next.level) };
  }

  /** The least turn of a knob that wins the level, or else that takes a run further. */
  private *ease(draft: Draft, knob: Knob): Work<Draft | undefined> {
    const attempt = (notch: number): Work<Draft | undefined> => this.further(draft, knob.at(notch));
    function* win(notch: number): Work<Draft | undefined> {
      const next = yield* attempt(notch);
      return next && isWon(next) ? next : undefined;
    }
    const isBuilt = (notch: number): boolean =>
      builderErrors(this.apply(draft, knob.at(notch)).level).length === 0;
    let most = knob.notches;
    while (most > 0 && !isBuilt(most)) most = Math.floor(most * 0.8);
    let low = 0;
    for (const high of [...PROBES.filter((probe) => probe < 0.75 * most), most]) {
      const passing = high > 0 && (yield* attempt(high));
      if (passing && isWon(passing)) return yield* leastPassing(low, high, passing, win);
      const won = passing && high < most && (yield* win(most));
      if (won) return yield* leastPassing(high, most, won, win);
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
  const draft = { level, changes: [], turns: 0, standing: yield* workshop.assess(level) };
  const repairs: Repair[] = [];
  const trimmed = new Map<string, Draft>();
  for (const won of isWon(draft) ? [] : yield* workshop.mend(draft, MOST_REPAIRS)) {
    const mended = yield* workshop.trim(level.source, won);
    trimmed.set(JSON.stringify(mended.level.source), mended);
  }
  for (const mended of [...trimmed.values()].sort(bySize)) {
    const { witness, steps } = yield* proveInSlices(mended.level, { budget: PROOF_BUDGET });
    ledger?.push({ steps });
    const changes = mended.changes.map(({ subject, label }) => ({ subject, label }));
    if (witness) repairs.push({ changes, edits: mended.changes.flatMap(({ edits }) => edits), witness });
    if (repairs.length === MOST_REPAIRS) break;
  }
  ledger?.push({ steps: workshop.spent });
  return repairs;
}
