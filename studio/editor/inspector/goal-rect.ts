import { toWorld } from '../../engine/level/frame';
import type { Rect } from '../../engine/maths/geometry';
import { GOAL_SIZE } from '../../engine/level/build';
import type { StudioState } from '../store';

/** Where the goal stands on its platform, while the level's own form is in sight. */
export function goalRectIn({ selection, level, outline }: StudioState): Rect | undefined {
  if (selection !== undefined || !level || !outline) return undefined;
  const host = [outline.start, ...outline.steps].at(level.goalOn ?? -1);
  if (!host) return undefined;
  const { x, y, w } = host.rect;
  return toWorld(
    { x: x + (w - GOAL_SIZE.w) / 2, y: y - GOAL_SIZE.h, ...GOAL_SIZE },
    level.reference,
    host.quarter,
  );
}
