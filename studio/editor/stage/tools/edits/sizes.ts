// Making the size that is being previewed one of the level's own.
import type { JsonEdit } from '../../../../engine/document/edit';
import { anchorTo, resolveAnchor } from '../../../../engine/level/anchor';
import type { Edges, LevelDocument } from '../../../../engine/level/document';
import { frameSize, toFrame } from '../../../../engine/level/frame';
import { allowedBy } from '../../../../engine/level/levers';
import { layPath, type Platform } from '../../../../engine/level/path';
import { sameSize, type Rect, type Size } from '../../../../engine/maths/geometry';
import { Draft, sideOf } from '../../gestures/draft';
import { tidy } from '../../gestures/reach';
import { setLever } from './levers';

/** Writes the path again as it lies in a window of `size`, so that no platform moves on the stage. */
export function makeReference(level: LevelDocument, { w, h }: Size): JsonEdit[] {
  const size = { w, h };
  if (sameSize(size, level.reference)) return [];
  const { start, steps } = layPath(level);
  const present = ({ rect, quarter }: Platform, edges: Edges): Rect =>
    toFrame(resolveAnchor(anchorTo(rect, edges, level.reference, quarter), size), size, quarter);

  const draft = new Draft(level);
  draft.set('/reference', size);
  if (level.window && sameSize(level.window, size)) draft.remove('/window');
  const { x, y } = present(start, level.start);
  draft.set('/start/x', Math.max(0, tidy(x)));
  if (level.start.up) draft.set('/start/up', Math.max(1, tidy(frameSize(size, start.quarter).h - y)));
  steps.forEach((laid, index) => {
    if (laid.step.catch) return;
    const rect = present(laid, laid.step);
    draft.place(index, rect, sideOf(draft.path.steps[index].from, rect, laid.direction));
  });
  return draft.edits;
}

/** An opening size has no effect without a resize lever, so one comes with it. */
export function makeOpening(level: LevelDocument, { w, h }: Size): JsonEdit[] {
  if (level.scroll) return [];
  if (sameSize({ w, h }, level.reference)) return [{ op: 'remove', pointer: '/window' }];
  const lever = allowedBy(level).pickWindow ? [] : setLever(level, 'resize', true);
  return [{ op: 'set', pointer: '/window', value: { w, h } }, ...lever];
}
