import type { BlockSnapshot, SceneBlock } from '../../engine/level/snapshot';
import { overlaps, type Point, type Rect } from '../../engine/maths/geometry';
import type { Picture } from '../level-view';
import { grown } from '../sight';

/** Where a block is now, in the world. */
export const areaOf = ({ rest }: SceneBlock, { x, y }: BlockSnapshot): Rect => ({
  x,
  y,
  w: rest.w,
  h: rest.h,
});

/** Whether a block, or any of its travel, may lie in `sight`. */
export const mayShow = (block: SceneBlock, now: BlockSnapshot, sight: Rect): boolean =>
  overlaps(areaOf(block, now), grown(sight, 2 * (Math.abs(block.sweep.x) + Math.abs(block.sweep.y)))) ||
  block.sweep.x + block.sweep.y === Infinity;

/** An area that the player moves about in, such as a wind. */
export const isZone = ({ kind, rest }: SceneBlock): boolean =>
  kind !== 'solid' && Math.min(rest.w, rest.h) > 40;

/**
 * The block that a point in the world picks. A block that is under `target` px across is picked from as far as if
 * it were that large. Small things win over zones around them, then the nearest, then what is there over what is not.
 */
export function pickBlock(
  { scene, snapshot, marks }: Pick<Picture, 'scene' | 'snapshot' | 'marks'>,
  point: Point,
  target: number,
): number | undefined {
  let best: { index: number; rank: number } | undefined;
  scene.blocks.forEach((block, index) => {
    const now = snapshot.blocks[index];
    if (!now || !(now.present || (now.exists && now.returns) || marks?.showHidden)) return;
    const { x, y, w, h } = areaOf(block, now);
    const offX = Math.max(0, x - point.x, point.x - x - w);
    const offY = Math.max(0, y - point.y, point.y - y - h);
    if (offX > Math.max(0, target - w) / 2 || offY > Math.max(0, target - h) / 2) return;
    const smallness = 1 - 1 / (2 + Math.abs(w * h));
    const rank = (isZone(block) ? 1e6 : 0) + (offX + offY) * 100 + (now.present ? 0 : 1) + smallness;
    if (!best || rank <= best.rank) best = { index, rank };
  });
  return best?.index;
}
