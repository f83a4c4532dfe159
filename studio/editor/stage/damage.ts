// What a frame of a drag changes in the picture, so that a view may leave the rest as it is.
import type { BlockSnapshot, SceneBlock } from '../../engine/level/snapshot';
import { sameSize, type Point, type Rect } from '../../engine/maths/geometry';
import type { Picture } from '../../views/level-view';
import { grown } from '../../views/sight';
import { boundsOf } from './overlay/viewpoint';

/** How far outside a block its ornaments and marks may show. */
const ORNAMENT_PX = 60;

const isSamePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** Of plain data. */
function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [a, b] = [one, other] as Record<string, unknown>[];
  for (const key in a) if (!isEqual(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

// Spelt out, since these two run for every block.
const looksAlike = (a: SceneBlock, b: SceneBlock): boolean =>
  a.kind === b.kind &&
  a.facing === b.facing &&
  isSamePoint(a.rest, b.rest) &&
  sameSize(a.rest, b.rest) &&
  isSamePoint(a.sweep, b.sweep) &&
  (a.looks.length + b.looks.length === 0 || isEqual(a.looks, b.looks));

const standsAlike = (a: BlockSnapshot, b: BlockSnapshot): boolean =>
  isSamePoint(a, b) &&
  a.exists === b.exists &&
  a.present === b.present &&
  a.returns === b.returns &&
  a.strain === b.strain;

const withoutBlocks = ({ scene, snapshot, marks, ...rest }: Picture): object => ({
  ...rest,
  seconds: 0,
  marks: { ...marks, faulty: undefined },
  scene: { ...scene, blocks: scene.blocks.length },
  snapshot: { ...snapshot, blocks: snapshot.blocks.length },
});

/** With all that it sweeps, since that is drawn as a rail. */
function reachOf({ scene, snapshot }: Picture, index: number): Rect {
  const { rest, sweep } = scene.blocks[index];
  const { x, y } = snapshot.blocks[index];
  const far = Math.max(sweep.x, sweep.y, Math.abs(x - rest.x), Math.abs(y - rest.y));
  return grown(rest, far + ORNAMENT_PX);
}

/** The part of the world in which two pictures differ: null if none, and undefined if it may be any. */
export function damageBetween(before: Picture, now: Picture): Rect | null | undefined {
  if (before.dressing !== now.dressing || !isEqual(withoutBlocks(before), withoutBlocks(now)))
    return undefined;
  const [wereFaulty, areFaulty] = [before, now].map(({ marks }) => new Set(marks?.faulty));
  const changed = now.scene.blocks.flatMap((block, index) =>
    wereFaulty.has(index) === areFaulty.has(index) &&
    looksAlike(block, before.scene.blocks[index]) &&
    standsAlike(now.snapshot.blocks[index], before.snapshot.blocks[index])
      ? []
      : [reachOf(before, index), reachOf(now, index)],
  );
  if (changed.length === 0) return null;
  const bounds = boundsOf(changed);
  return Number.isFinite(bounds.w + bounds.h) ? bounds : undefined;
}
