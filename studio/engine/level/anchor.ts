import type { Rect, Size } from '../maths/geometry';
import type { Anchor, Edges, Quarter } from './document';
import { toWorld } from './frame';

export function resolveAnchor(anchor: Anchor, size: Size): Rect {
  const { ax = 0, ay = 0, ox = 0, oy = 0, aw = 0, ah = 0, ow = 0, oh = 0 } = anchor;
  return { x: ax * size.w + ox, y: ay * size.h + oy, w: aw * size.w + ow, h: ah * size.h + oh };
}

const CLOCKWISE = ['top', 'right', 'bottom', 'left'] as const;

/** Pins a rectangle, laid out at `reference` in the frame of `quarter`, to the sides that `edges` names there. */
export function anchorTo(rect: Rect, edges: Edges, reference: Size, quarter: Quarter): Anchor {
  const sides = [edges.edge ?? 'left', edges.vedge ?? 'bottom'].map(
    (side) => CLOCKWISE[(CLOCKWISE.indexOf(side) + quarter) % 4],
  );
  const ax = sides.includes('right') ? 1 : 0;
  const ay = sides.includes('bottom') ? 1 : 0;
  const { x, y, w, h } = toWorld(rect, reference, quarter);
  return { ax, ay, ox: x - ax * reference.w, oy: y - ay * reference.h, ow: w, oh: h };
}
