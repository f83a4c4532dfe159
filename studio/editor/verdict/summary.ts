// The verdict in words, from what the store knows.
import { verdictWithout } from '../../engine/document/problem';
import type { LevelDocument, Witness } from '../../engine/level/document';
import { openingScheme, openingWindow } from '../../engine/level/levers';
import { sameSize, sizeLabel } from '../../engine/maths/geometry';
import type { Proof, Verdict } from '../../engine/solver/proof';
import { targetAt, targetsOf } from '../stage/gestures/target';
import { runOf, secondsLabel, ticksOf } from '../stage/ghost';
import type { StudioState } from '../store';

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
  detail: 'The solver is playing the level.',
  isFleeting: true,
};

const list = new Intl.ListFormat('en-GB');

function accepted(level: LevelDocument, witness: Witness): Summary {
  const { window, scheme = openingScheme(level), inputs } = witness;
  const uses = (event: string): boolean => inputs.some((input) => event in input);
  const levers = [
    ...(uses('resize') ? ['resizing the window'] : []),
    ...(uses('scheme') ? ['switching the scheme'] : []),
    ...(uses('turn') ? ['turning the window'] : []),
  ];
  const ticks = ticksOf(witness);
  const isUsualWindow = sameSize(window, level.reference) && sameSize(window, openingWindow(level));
  return {
    verdict: 'accepted',
    facts: [
      `${secondsLabel(ticks)} run`,
      ...(isUsualWindow ? [] : [`at ${sizeLabel(window)}`]),
      ...(scheme === openingScheme(level) ? [] : [`${scheme} scheme`]),
    ],
    detail: levers.length
      ? `The solver won it by ${list.format(levers)}.`
      : 'The solver played it to the goal.',
    run: { ticks, wins: true },
  };
}

function whereItFails(level: LevelDocument, { attempt }: Proof): string[] {
  if (attempt?.wins) return ['though a run gets through'];
  const target = targetAt(targetsOf(level), attempt?.failsAt);
  return target ? [`fails at ${target.laid ? '' : 'the '}${target.name.toLowerCase()}`] : [];
}

/** The summary of a document of any kind whose text is broken, whose plugin is missing or fails, or whose check threw. */
export function unsettled({
  stale,
  problems,
  failure,
}: Pick<Known, 'stale' | 'problems' | 'failure'>): Summary | undefined {
  if (stale) {
    const first = problems.find(({ severity }) => severity === 'error') ?? problems.at(0);
    const facts = first ? [`line ${first.line}`] : [];
    return { verdict: verdictWithout(problems), facts, detail: first?.cause ?? '', isFleeting: true };
  }
  const fault = problems.find(({ code }) => code.startsWith('plugin/'));
  if (fault) return { verdict: verdictWithout(problems), facts: [`line ${fault.line}`], detail: fault.cause };
  if (failure === undefined) return undefined;
  return { verdict: 'undecided', facts: [], detail: `The check failed: ${failure}` };
}

export function summarise(known: Known): Summary {
  const { problems, proof, provedLevel, proofPending } = known;
  const trouble = unsettled(known);
  if (trouble) return trouble;
  const firstError = problems.find(({ severity }) => severity === 'error');
  // What the builder refuses is rejected already. The search goes on only to find an attempt to show.
  if (proofPending || !proof || !provedLevel)
    return firstError ? { verdict: 'rejected', facts: [], detail: firstError.cause } : PENDING;
  if (proof.witness) return accepted(provedLevel, proof.witness);

  const run = runOf(proof);
  return {
    verdict: proof.verdict,
    facts: whereItFails(provedLevel, proof),
    // The solver's own finding comes after the builder's warnings.
    detail: (firstError ?? proof.findings.at(-1))?.cause ?? '',
    ...(run && { run: { ticks: ticksOf(run), wins: false } }),
  };
}
