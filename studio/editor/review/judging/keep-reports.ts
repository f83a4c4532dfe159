// Judges what is on the desk, and judges it again when the pack changes what it is held to.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { isRecipeKind } from '../../../engine/document/header';
import { loadedAudits } from '../../audits/catalogue';
import { useStudio } from '../../store';
import { splitLibrary } from '../../store/library';
import { usePack } from '../../workspace/pack';
import { useQueue } from '../queue/queue';
import { labelOf, type Submission } from '../queue/submission';
import { findNearest, judgeParcel, type Bench, type Terms } from './judge';
import type { Nearest, Report } from './report';
import { earlierVersionOf, type Earlier } from './versions';

export interface Dossier {
  report: Report;
  earlier?: Earlier & { report: Report };
  /** Unset until it has been looked for. */
  nearest?: Nearest | null;
  /** What it was worked out from. */
  inputs: unknown[];
}

interface Reports {
  dossiers: Record<string, Dossier | undefined>;
  /** The keys of those whose verdict is missing, or from before a change to the pack. */
  pending: string[];
  /** Whether those that were accepted or dismissed are in sight, and so worth judging. */
  showsDone: boolean;
}

export const useReports = create<Reports>(() => ({ dossiers: {}, pending: [], showsDone: false }));

/** One for each worker. */
const LANES = ['level', 'board', 'recipe'] as const;

function laneOf(submission: Submission): (typeof LANES)[number] {
  const { kind } = labelOf(submission);
  return isRecipeKind(kind) ? 'recipe' : kind === 'board' ? kind : 'level';
}

function termsNow(): Terms {
  const studio = useStudio.getState();
  const audits = loadedAudits(studio.plugins).map(({ key }) => key);
  return {
    ...splitLibrary(studio),
    pack: usePack.getState().document,
    layerTypes: studio.layerTypes,
    audits,
  };
}

const earlierOf = (submission: Submission): Earlier | undefined =>
  earlierVersionOf(submission, useQueue.getState().submissions, useStudio.getState().documents);

function inputsOf(submission: Submission): unknown[] {
  const { physics, require, review } = usePack.getState().document;
  const { plugins, library } = useStudio.getState();
  const lane = laneOf(submission);
  const namesRecipes = lane !== 'level' || labelOf(submission).value?.theme !== undefined;
  const earlier = earlierOf(submission);
  return [
    review,
    plugins,
    earlier?.where,
    earlier?.parcel.text,
    namesRecipes && library,
    ...(lane === 'level' ? [physics, require] : []),
  ];
}

function isPending(submission: Submission): boolean {
  const { dossiers, showsDone } = useReports.getState();
  const dossier = dossiers[submission.key];
  if (submission.standing !== 'waiting') return showsDone && !dossier;
  return !dossier || !shallow(dossier.inputs, inputsOf(submission));
}

const file = (key: string, dossier: Dossier): void =>
  useReports.setState(({ dossiers }) => ({ dossiers: { ...dossiers, [key]: dossier } }));

/** Follows the queue and the pack until `signal` ends it. */
export function keepReports(bench: Bench, signal: AbortSignal): void {
  const busy = new Set<string>();

  async function judge(submission: Submission): Promise<void> {
    const [inputs, earlier, terms] = [inputsOf(submission), earlierOf(submission), termsNow()];
    const report = await judgeParcel(submission, bench, terms);
    const before = earlier && { ...earlier, report: await judgeParcel(earlier.parcel, bench, terms) };
    if (!signal.aborted) file(submission.key, { report, earlier: before, inputs });
  }

  async function compare({ key }: Submission): Promise<void> {
    const dossier = useReports.getState().dossiers[key]!;
    const nearest = await findNearest(dossier.report, bench, termsNow());
    if (!signal.aborted) file(key, { ...dossier, nearest });
  }

  function update(): void {
    if (signal.aborted) return;
    const { submissions } = useQueue.getState();
    const { dossiers, pending: known } = useReports.getState();
    const pending = submissions.filter(isPending);
    const keys = pending.map(({ key }) => key);
    if (!shallow(keys, known)) useReports.setState({ pending: keys });
    for (const lane of LANES.filter((each) => !busy.has(each))) {
      // Those with no verdict at all come first. The nearest comes last, as it paints every built-in once.
      const inLane = pending.filter((each) => laneOf(each) === lane);
      const unjudged = inLane.find(({ key }) => !dossiers[key]) ?? inLane.at(0);
      const uncompared = submissions.find(
        (each) =>
          laneOf(each) === lane &&
          dossiers[each.key]?.report.recipe &&
          dossiers[each.key]!.nearest === undefined,
      );
      const work = unjudged ? judge(unjudged) : uncompared && compare(uncompared);
      if (!work) continue;
      busy.add(lane);
      // A task of its own for each, so that a run of quick refusals does not hold the page.
      void work.finally(() =>
        setTimeout(() => {
          busy.delete(lane);
          update();
        }),
      );
    }
  }

  const subscriptions = [
    useQueue.subscribe(update),
    usePack.subscribe(update),
    useReports.subscribe((now, before) => now.showsDone !== before.showsDone && update()),
    useStudio.subscribe(
      (now, before) =>
        (['documents', 'library', 'plugins'] as const).some((name) => now[name] !== before[name]) && update(),
    ),
  ];
  signal.addEventListener('abort', () => subscriptions.forEach((stop) => stop()));
  update();
}
