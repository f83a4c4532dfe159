import { overlaps, type Point, type Rect } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { isRegion, type Target } from '../gestures/target';
import type { Drag } from './press';
import { shownRect, type Viewpoint } from './viewpoint';

const holds = (box: Rect, { x, y, w, h }: Rect): boolean =>
  x >= box.x && y >= box.y && x + w <= box.x + box.w && y + h <= box.y + box.h;

/** What a box touches. A region, which other blocks stand in, has to be wholly inside it. */
export const caughtBy = (view: Viewpoint, targets: readonly Target[], box: Rect): Target[] =>
  targets.filter((target) => (isRegion(target) ? holds : overlaps)(box, shownRect(view, target)));

/** Selects as the box is drawn out from `corner`. What was in `kept` stays selected. */
export function beginBox(
  view: Viewpoint,
  targets: readonly Target[],
  corner: Point,
  kept: readonly string[],
  report: (box: Rect) => void,
): Drag {
  const { selections: before, selectMany } = useStudio.getState();
  return {
    moveBy(moved) {
      const [dx, dy] = [moved.x / view.scale, moved.y / view.scale];
      const box = {
        x: corner.x + Math.min(0, dx),
        y: corner.y + Math.min(0, dy),
        w: Math.abs(dx),
        h: Math.abs(dy),
      };
      // The first is the primary one, so that the inspector holds still while the box grows.
      const caught = caughtBy(view, targets, box).map(({ pointer }) => pointer);
      const wanted = new Set([...kept, ...caught]);
      const { selections } = useStudio.getState();
      const staying = selections.filter((pointer) => wanted.has(pointer));
      if (staying.length !== wanted.size || staying.length !== selections.length)
        selectMany([...wanted, ...staying]);
      report(box);
    },
    commit() {},
    cancel: () => selectMany(before),
  };
}
