// An audit's run on the stage, with the verdict bar's scrubber.
import type { Witness } from '../../engine/level/document';
import type { Size } from '../../engine/maths/geometry';
import { dismissGhost, playGhost, scrubGhost } from '../stage/ghost';
import { useStage, type GuestRun } from '../stage/stage-store';
import { useStudio } from '../store';

export const drags = ({ inputs }: Witness): boolean => inputs.some((input) => 'resize' in input);

/** With a `tick`, it is paused there. */
export function watchRun(guest: GuestRun, tick?: number): void {
  const { surface } = useStage.getState();
  if (!surface) return;
  useStudio.getState().setPlaying(false);
  dismissGhost();
  if (guest.level) void surface.open(guest.level);
  useStage.setState({ guest });
  if (tick === undefined) playGhost();
  else scrubGhost(tick);
  const stop = useStage.subscribe((stage) => {
    if (stage.status?.mode === 'watching') return;
    stop();
    useStage.setState({ guest: undefined });
    const { level } = useStudio.getState();
    if (guest.level && level) void stage.surface?.open(level);
  });
}

export function trySize(size: Size): void {
  useStudio.getState().setPlaying(false);
  useStage.getState().surface?.resize(size);
}
