// Where the window goes in its area, and at what scale. Sizes here are upright: as they are seen, after any turn.
import type { Quarter } from '../../../engine/level/document';
import { clamp, type Point, type Size } from '../../../engine/maths/geometry';

export const TITLE_BAR_PX = 28;
/** Below this the character is under 12 px wide, too small to play. */
export const SMALLEST_PLAYABLE_SCALE = 0.56;
const LARGEST_SCALE = 1.5;
/** The share of the area that a resizable window opens in. The rest is room to grow. */
const RESIZABLE_SHARE = 0.94;
const NARROW_AREA_PX = 520;

/** The window's top left corner in the area, in screen pixels. */
export interface Placement extends Point {
  scale: number;
}

/** During a drag: the scale is kept, and so is the point at `shares` of the window's width and height. */
export interface Pin {
  scale: number;
  at: Point;
  shares: Point;
}

export interface PlacementRequest {
  area: Size;
  size: Size;
  /** The size that the level opens in. A smaller window is not enlarged to match, or resizing would not show. */
  opening: Size;
  resizable: boolean;
  pin?: Pin;
  /** A point to keep in sight at a playable scale, where the whole window would be too small. */
  follow?: Point;
}

/** A host's own camera. It is given the placement that fits, and returns the one to use. */
export type Lens = (fitted: Placement, request: PlacementRequest, quarter: Quarter) => Placement;

export function placeWindow({ area, size, opening, resizable, pin, follow }: PlacementRequest): Placement {
  const narrow = Math.min(area.w, area.h) < NARROW_AREA_PX;
  const margin = resizable ? (narrow ? 14 : 20) : narrow ? 4 : 16;
  const room = { w: Math.max(area.w - 2 * margin, 1), h: Math.max(area.h - 2 * margin - TITLE_BAR_PX, 1) };
  const fit = ({ w, h }: Size, share = 1): number => Math.min(room.w / w, room.h / h) * share;

  const share = resizable && !narrow ? RESIZABLE_SHARE : 1;
  const ceiling = clamp(fit(opening, share), SMALLEST_PLAYABLE_SCALE, resizable ? 1.25 : LARGEST_SCALE);
  const whole = pin ? Math.min(pin.scale, fit(size)) : Math.min(fit(size, share), ceiling);
  const scale = follow && !pin ? Math.max(whole, SMALLEST_PLAYABLE_SCALE) : whole;

  const along = (axis: 'x' | 'y', length: number, space: number): number => {
    const spare = space - length * scale;
    if (pin) return clamp(pin.at[axis] - pin.shares[axis] * length * scale, 0, Math.max(spare, 0));
    return follow && spare < 0 ? clamp(space / 2 - follow[axis] * scale, spare, 0) : spare / 2;
  };
  const corner = { x: margin, y: margin + TITLE_BAR_PX };
  if (pin) pin = { ...pin, at: { x: pin.at.x - corner.x, y: pin.at.y - corner.y } };
  return { scale, x: corner.x + along('x', size.w, room.w), y: corner.y + along('y', size.h, room.h) };
}
