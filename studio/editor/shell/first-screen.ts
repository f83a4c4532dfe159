// What is heavy and not needed at once waits here, so that it does not hold up the stage and the lists.
import { once } from '../kinds/once';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';

/** A stage that is out of sight never draws, and a busy page is never idle. */
const PATIENCE_MS = { stage: 2000, idle: 500 };

function isStageAwaited(): boolean {
  const { kind, stale, failure } = useStudio.getState();
  return kind === 'level' && !stale && failure === undefined && !useStage.getState().status?.scene;
}

const stageShown = (): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(end, PATIENCE_MS.stage);
    const stops = [useStudio.subscribe(look), useStage.subscribe(look)];
    function end(): void {
      clearTimeout(timer);
      stops.forEach((stop) => stop());
      resolve();
    }
    function look(): void {
      if (!isStageAwaited()) end();
    }
    look();
  });

const idle = (): Promise<unknown> =>
  new Promise((resolve) => {
    if (typeof requestIdleCallback === 'undefined') setTimeout(resolve);
    else requestIdleCallback(resolve, { timeout: PATIENCE_MS.idle });
  });

/** Resolves once the stage has its first level, and the page's thread has nothing more to do. */
export const afterFirstScreen = once(() => stageShown().then(idle));
