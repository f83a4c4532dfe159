import { hasError, warning, type Finding } from '../finding';
import type { BuiltLevel } from '../level/build';
import { outlineLevel } from '../level/describe';
import type { Witness } from '../level/document';
import { allowedBy, openingScheme } from '../level/levers';
import { refuseWindow } from '../level/replay';
import { Simulation } from '../level/simulation';
import { sameSize } from '../maths/geometry';
import { holdsAll, missingNecessity, necessities } from './bounds';
import { Campaign } from './campaign';
import { explainFailure } from './failure';
import { DEFAULT_BUDGET, type Proof, type ProofOptions } from './proof';
import { reuseWitness } from './reuse';
import { bypassWarnings, followWitness, type Trail } from './trail';
import { otherWindows } from './windows';

type Answer = Omit<Proof, 'steps'>;

/** Enough to show how far a level gets, when its verdict is already known. */
const ATTEMPT_BUDGET = 300_000;

const accepted = (witness: Witness, findings: Finding[]): Answer => ({
  verdict: 'accepted',
  findings,
  witness,
  attempt: null,
});
const rejected = (findings: Finding[]): Answer => ({
  verdict: 'rejected',
  findings,
  witness: null,
  attempt: null,
});

function staleWitness({ refusal }: Trail): Finding {
  const fix = 'Remove it, or store a run that wins.';
  return refusal
    ? warning(refusal.code, `/witness${refusal.pointer}`, refusal.cause, fix)
    : warning('witness/stale', '/witness', 'The stored witness does not win this level.', fix);
}

function* search(simulation: Simulation, options: ProofOptions): Generator<void, Answer> {
  const { level } = simulation;
  const { reference } = level.source;
  const fixed = options.window ?? (allowedBy(level.source).pickWindow ? undefined : reference);
  const preferred = fixed ?? reference;
  simulation.spawn(preferred, openingScheme(level.source));
  const needed = necessities(simulation.world);
  const missing = missingNecessity(level, needed, fixed);

  const budget = options.budget ?? DEFAULT_BUDGET;
  const campaign = new Campaign(simulation, {
    budget: missing ? Math.min(budget, ATTEMPT_BUDGET) : budget,
    needed,
  });
  yield* campaign.run({
    preferred: missing || holdsAll(level, needed, preferred) ? preferred : undefined,
    others: () =>
      fixed || missing ? [] : otherWindows(level).filter((size) => holdsAll(level, needed, size)),
    drags: !fixed && !missing && allowedBy(level.source).dragWindow,
  });

  if (campaign.winner) {
    const { witness } = campaign.winner;
    const trail = followWitness(simulation, witness);
    if (trail.won) return accepted(witness, bypassWarnings(simulation, trail));
    const cause = 'The run that the search found did not win when it was replayed.';
    const finding = warning(
      'level/unrepeatable',
      '',
      cause,
      'Check that every plugin keeps its state in slots.',
    );
    return { verdict: 'undecided', findings: [finding], witness: null, attempt: null };
  }
  const { verdict, finding, attempt } = explainFailure(simulation, campaign);
  if (missing) return { ...rejected([missing]), attempt };
  return { verdict, findings: [finding], witness: null, attempt };
}

/** A run that is mended is no longer its player's own. */
function unsigned(witness: Witness): Witness {
  const { by, ...run } = witness;
  return by ? run : witness;
}

/** What the last witness spends is not taken from the search, so it can only ever turn a verdict into `accepted`. */
function* reuseOrSearch(simulation: Simulation, options: ProofOptions): Generator<void, Answer> {
  const { previous, window: fixed } = options;
  if (!previous) return yield* search(simulation, options);
  const before = simulation.steps;
  const witness = yield* reuseWitness(simulation, unsigned(previous), fixed);
  const trail = witness && followWitness(simulation, witness);
  if (trail?.won) return { ...accepted(witness!, bypassWarnings(simulation, trail)), isReused: true };
  const spent = simulation.steps - before;
  simulation.steps = before;
  const fresh = yield* search(simulation, options);
  simulation.steps += spent;
  return fresh;
}

function* answer(simulation: Simulation, options: ProofOptions, isRefused: boolean): Generator<void, Answer> {
  const { level } = simulation;
  const badWindow = options.window && refuseWindow(level, options.window, '/levers');
  if (badWindow) return rejected([badWindow]);
  if (isRefused) {
    if (!options.attemptRefused) return rejected([]);
    const { attempt, witness } = yield* search(simulation, { ...options, budget: ATTEMPT_BUDGET });
    // The builder's rules are stricter than the engine, so the search may well have won.
    const pointer =
      outlineLevel(level).findings.find((finding) => finding.severity === 'error')?.pointer ?? '';
    const failsAt =
      level.blocks.find((block) => `${pointer}/`.startsWith(`${block.pointer}/`))?.pointer ?? pointer;
    const reached = level.path.steps[level.path.steps.length - 1]?.pointer ?? '/start';
    return { ...rejected([]), attempt: attempt ?? (witness && { witness, reached, failsAt, wins: true }) };
  }

  const stored = level.source.witness;
  if (!stored || (options.window && !sameSize(options.window, stored.window)))
    return yield* reuseOrSearch(simulation, options);
  const trail = followWitness(simulation, stored);
  if (trail.won) return accepted(stored, bypassWarnings(simulation, trail));
  const fresh = yield* reuseOrSearch(simulation, options);
  return { ...fresh, findings: [...fresh.findings, staleWitness(trail)] };
}

/** Yields every few milliseconds, so that its caller can drop it for a newer edit. */
export function* proveInSlices(level: BuiltLevel, options: ProofOptions = {}): Generator<void, Proof> {
  const built = outlineLevel(level).findings;
  const simulation = new Simulation(level);
  const found = yield* answer(simulation, options, hasError(built));
  return { ...found, findings: [...built, ...found.findings], steps: simulation.steps };
}

export function proveLevel(level: BuiltLevel, options: ProofOptions = {}): Proof {
  const slices = proveInSlices(level, options);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}
