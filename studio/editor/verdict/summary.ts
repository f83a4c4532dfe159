// The verdict in words, from what the store knows.
import { verdictWithout } from '../../engine/document/problem';
import type { LevelDocument, Witness } from '../../engine/level/document';
import { openingScheme, openingWindow } from '../../engine/level/levers';
import { sameSize, sizeLabel } from '../../engine/maths/geometry';
import type { Proof, Verdict } from '../../engine/solver/proof';
import { targetAt, targetsOf } from '../stage/gestures/target';
import { runOf, secondsLabel, ticksOf } from '../stage/ghost';
import type { StudioState } from '../store';
import { strings } from './strings';

export interface Summary {
  verdict: Verdict | 'pending';
  /** In place of the verdict's usual name. */
  headline?: string;
  /** Short facts that follow the verdict: `3.2 s run`, `fails at step 4`. */
  facts: string[];
  /** One sentence: the first cause, or how the level was won. */
  detail: string;
  /** The run that there is to watch. */
  run?: { ticks: number; wins: boolean; name?: string };
  /** It may well be gone by the next keystroke, so it is not worth showing at once. */
  isFleeting?: boolean;
}

export type Known = Pick<
  StudioState,
  'stale' | 'problems' | 'proof' | 'provedLevel' | 'proofPending' | 'failure'
>;

export const PENDING: Summary = {
  verdict: 'pending',
  facts: [],
  detail: strings.pending,
  isFleeting: true,
};

function howItWasWon(level: LevelDocument, witness: Witness, isStored: boolean): string {
  if (isStored) return witness.by === 'author' ? strings.byAuthor : strings.stored;
  if (level.witness) return strings.storedFails;
  const levers = (['resize', 'pane', 'scheme', 'turn'] as const).filter((event) =>
    witness.inputs.some((input) => event in input),
  );
  return levers.length ? strings.solvedWith(levers) : strings.solved;
}

function accepted(level: LevelDocument, witness: Witness, { findings }: Proof): Summary {
  const { window, scheme = openingScheme(level) } = witness;
  const { facts } = strings;
  // A stored run is tried first, and is the proof unless a finding says otherwise.
  const isStored = !!level.witness && !findings.some(({ code }) => code.startsWith('witness/'));
  const ticks = ticksOf(witness);
  const isUsualWindow = sameSize(window, level.reference) && sameSize(window, openingWindow(level));
  return {
    verdict: 'accepted',
    facts: [
      facts.run(secondsLabel(ticks)),
      ...(isStored ? [witness.by === 'author' ? facts.byAuthor : facts.stored] : []),
      ...(level.witness && !isStored ? [facts.storedFails] : []),
      ...(isUsualWindow ? [] : [facts.window(sizeLabel(window))]),
      ...(scheme === openingScheme(level) ? [] : [facts[scheme]]),
    ],
    detail: howItWasWon(level, witness, isStored),
    run: { ticks, wins: true },
  };
}

function whereItFails(level: LevelDocument, { attempt }: Proof): string[] {
  const { facts } = strings;
  if (attempt?.wins) return [facts.getsThrough];
  const target = targetAt(targetsOf(level), attempt?.failsAt);
  if (!target) return [];
  if (target.laid) return [facts.failsAtStep(target.laid.number)];
  if (target.pointer === '/start') return [facts.failsAtStart];
  return [target.pointer === '/goal' ? facts.failsAtGoal : facts.failsAtExtra(target.name)];
}

/** The summary of a document of any kind whose text is broken, whose plugin is missing or fails, or whose check threw. */
export function unsettled({
  stale,
  problems,
  failure,
}: Pick<Known, 'stale' | 'problems' | 'failure'>): Summary | undefined {
  if (stale) {
    const first = problems.find(({ severity }) => severity === 'error') ?? problems.at(0);
    const facts = first ? [strings.facts.line(first.line)] : [];
    return { verdict: verdictWithout(problems), facts, detail: first?.cause ?? '', isFleeting: true };
  }
  const fault = problems.find(({ code }) => code.startsWith('plugin/'));
  if (fault)
    return {
      verdict: verdictWithout(problems),
      facts: [strings.facts.line(fault.line)],
      detail: fault.cause,
    };
  if (failure === undefined) return undefined;
  return { verdict: 'undecided', facts: [], detail: strings.failed(failure) };
}

export function summarise(known: Known): Summary {
  const { problems, proof, provedLevel, proofPending } = known;
  const trouble = unsettled(known);
  if (trouble) return trouble;
  const firstError = problems.find(({ severity }) => severity === 'error');
  // What the builder refuses is rejected already. The search goes on only to find an attempt to show.
  if (proofPending || !proof || !provedLevel)
    return firstError ? { verdict: 'rejected', facts: [], detail: firstError.cause } : PENDING;
  if (proof.witness) return accepted(provedLevel, proof.witness, proof);

  const run = runOf(proof);
  return {
    verdict: proof.verdict,
    facts: whereItFails(provedLevel, proof),
    // The solver's own finding comes after the builder's warnings.
    detail: (firstError ?? proof.findings.findLast(({ code }) => !code.startsWith('witness/')))?.cause ?? '',
    ...(run && { run: { ticks: ticksOf(run), wins: false } }),
  };
}
