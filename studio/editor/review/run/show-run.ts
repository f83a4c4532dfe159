// A tester's run, as a ghost on the stage.
import type { LevelDocument } from '../../../engine/level/document';
import { watchRun } from '../../audits/watch';
import { notify } from '../../notices/notices';
import { closeScreen } from '../../shell/on-demand';
import { useStage } from '../../stage/stage-store';
import { useStudio } from '../../store';
import { nameOf } from '../../workspace/naming';
import { strings } from './strings';
import { describeRun, type Original, type TesterRun } from './tester-run';

const LOOK_EVERY_MS = 100;
const MOST_LOOKS = 300;

/** Whether the stage came to show that document. Opening its level any later would end the run. */
async function stageShows(key: string): Promise<boolean> {
  let wasReady = false;
  for (let looks = 0; looks < MOST_LOOKS && useStudio.getState().openKey === key; looks++) {
    const { level, stale } = useStudio.getState();
    const isReady = level !== undefined && useStage.getState().status?.scene !== undefined;
    if (isReady && wasReady) return true;
    if (stale && !level) break;
    wasReady = isReady;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  return false;
}

export async function showRun(
  played: LevelDocument,
  run: TesterRun,
  original: Required<Original>,
): Promise<void> {
  const { document, standing } = original;
  useStudio.getState().open(document.key);
  closeScreen();
  if (!(await stageShows(document.key))) {
    if (useStudio.getState().openKey === document.key)
      notify({ message: strings.failed, detail: strings.noStage, isError: true });
    return;
  }
  const level = standing === 'same' ? undefined : played;
  watchRun({ witness: run.witness, name: strings.name, wins: run.outcome === 'won', level });
  const again = (): void => void showRun(played, run, original);
  notify({
    message: strings.heading(nameOf(document), describeRun(run)),
    detail: standing === 'absent' ? strings.added : strings.standings[standing],
    action: { label: strings.watchAgain, run: again },
  });
}
