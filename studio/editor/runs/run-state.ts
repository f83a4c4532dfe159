// What the stage and the commands ask of the store about runs. It is in the first download, so it stays small.
import { isWithin } from '../../engine/document/pointer';
import { useStage } from '../stage/stage-store';
import { useStudio, type StudioState } from '../store';
import { lacksPlugin } from '../store/plugin-parts';

/** Set only while the store tells the stage that play has begun. */
let startingStep: string | undefined;

export const stepToStartOn = (): string | undefined => startingStep;

/** The step that is selected, or that holds what is. */
export function stepToPlayFrom(studio: StudioState): string | undefined {
  const { outline, selection } = studio;
  if (!selection || lacksPlugin(studio)) return undefined;
  return outline?.steps.find(({ pointer }) => isWithin(selection, pointer))?.pointer;
}

export function playFromStep(): void {
  const studio = useStudio.getState();
  const step = stepToPlayFrom(studio);
  if (!step) return;
  if (studio.playing) return useStage.getState().surface?.start(step);
  startingStep = step;
  studio.setPlaying(true);
  startingStep = undefined;
}

export const hasStrayStep = ({ outline, stale }: StudioState): boolean =>
  !stale &&
  !!outline?.findings.some(({ code, severity }) => code === 'level/outside-window' && severity === 'error');

/** By the last proof, which stands while the next is looked for, so that the notice does not flicker. */
export const hasBrokenRun = ({ level, proof, stale }: StudioState): boolean =>
  !stale && !!level?.witness && !!proof?.findings.some(({ code }) => code.startsWith('witness/'));

export const removeStoredRun = (): void => useStudio.getState().edit([{ op: 'remove', pointer: '/witness' }]);
