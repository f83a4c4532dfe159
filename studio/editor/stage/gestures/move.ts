import type { JsonEdit } from '../../../engine/document/edit';
import type { LevelDocument } from '../../../engine/level/document';
import { turnVector } from '../../../engine/level/frame';
import { layPath } from '../../../engine/level/path';
import type { Point, Rect } from '../../../engine/maths/geometry';
import { Draft } from './draft';
import { pulled } from './reshape';
import { reshape, type Target } from './target';

/**
 * Moves several targets by one distance in the world. The other steps stay where they are, unless `carry` takes
 * each along with the one before it. A catch goes with its pivot, and a standing goal with its platform.
 */
export function moveAll(
  level: LevelDocument,
  targets: readonly Target[],
  by: Point,
  carry = false,
): JsonEdit[] {
  const moved = ({ rect, quarter }: Target): Rect => pulled(rect, 'body', turnVector(by, quarter), 0);
  const draft = new Draft(level);
  const steps = new Map<string, Rect>();
  for (const target of targets) {
    if (target.kind === 'step') steps.set(target.pointer, moved(target));
    else if (!target.standsOn) draft.apply(reshape(level, target, moved(target), true));
  }
  draft.layOn(
    layPath(level).steps.map((was) => {
      const rect = steps.get(was.pointer);
      return rect ? { ...was, rect } : carry ? undefined : was;
    }),
  );
  return draft.edits;
}
