import type { Rect } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { restOf, targetAt, targetsOf } from '../gestures/target';
import { useStage } from '../stage-store';

/** Where the part at a pointer rests in the world. */
export function areaAt(pointer: string | undefined): Rect | undefined {
  const { level } = useStudio.getState();
  const { status } = useStage.getState();
  const target = level && pointer ? targetAt(targetsOf(level), pointer) : undefined;
  // A level that scrolls has one size, and the stage may not have caught up with a change of it.
  return target && status && restOf(target, level?.scroll ? level.reference : status.window);
}

/** Around all that is selected. */
export function selectedArea(): Rect | undefined {
  const { selection, selections } = useStudio.getState();
  const areas = [selection, ...selections].flatMap((pointer) => areaAt(pointer) ?? []);
  if (areas.length === 0) return undefined;
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const right = Math.max(...areas.map((area) => area.x + area.w));
  const bottom = Math.max(...areas.map((area) => area.y + area.h));
  return { x, y, w: right - x, h: bottom - y };
}
