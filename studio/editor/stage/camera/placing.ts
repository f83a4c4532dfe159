// The sums of pan and zoom. Rectangles are upright, in the level's pixels; points and distances are the area's.
import { centreOf, clamp, type Point, type Rect, type Size } from '../../../engine/maths/geometry';
import type { Placement } from '../../../views/play/frame/placement';

/** What there is to show, and where. */
export interface Setting {
  area: Size;
  size: Size;
  fitted: Placement;
}

export const LARGEST_ZOOM = 8;
/** The stops of the zoom buttons and keys. */
const STOPS = [0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.25, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8];
/** A stop nearer than this is passed over, since the step to it would not show. */
const LEAST_STEP = 1.05;
/** Zooming to one small block goes no further, so that its jump stays in sight. */
const LARGEST_FRAMING = 2.5;
/** So much of the level always stays in the area. */
const KEPT_PX = 96;
/** Left around what is brought into sight, for its label and handles. */
const CLEARANCE_PX = 64;

const AXES = [
  ['x', 'w'],
  ['y', 'h'],
] as const;

function eachAxis(value: (axis: 'x' | 'y', side: 'w' | 'h') => number): Point {
  const [x, y] = AXES.map(([axis, side]) => value(axis, side));
  return { x, y };
}

export const middleOf = ({ w, h }: Size): Point => ({ x: w / 2, y: h / 2 });

const smallestZoom = ({ fitted }: Setting): number => Math.min(0.25, fitted.scale / 2);

export const nextStop = (scale: number, way: 1 | -1): number =>
  way > 0
    ? (STOPS.find((stop) => stop > scale * LEAST_STEP) ?? LARGEST_ZOOM)
    : (STOPS.findLast((stop) => stop < scale / LEAST_STEP) ?? 0);

export const centredOn = (point: Point, scale: number, area: Size): Placement => ({
  scale,
  ...eachAxis((axis, side) => area[side] / 2 - point[axis] * scale),
});

export const pointAt = (at: Point, placement: Placement): Point =>
  eachAxis((axis) => (at[axis] - placement[axis]) / placement.scale);

/** So that the level cannot be lost. */
export const confined = (placement: Placement, { area, size }: Setting): Placement => ({
  scale: placement.scale,
  ...eachAxis((axis, side) => {
    const length = size[side] * placement.scale;
    const kept = Math.min(KEPT_PX, length, area[side]);
    return clamp(placement[axis], kept - length, area[side] - kept);
  }),
});

export const panned = ({ x, y, scale }: Placement, by: Point): Placement => ({
  x: x + by.x,
  y: y + by.y,
  scale,
});

/** What is under `about` stays there. */
export function zoomed(placement: Placement, wanted: number, about: Point, setting: Setting): Placement {
  const scale = clamp(wanted, smallestZoom(setting), LARGEST_ZOOM);
  const held = pointAt(about, placement);
  return { scale, ...eachAxis((axis) => about[axis] - held[axis] * scale) };
}

const clearance = (room: number): number => Math.min(CLEARANCE_PX, room / 6);

export function framing(rect: Rect, setting: Setting): Placement {
  const { area } = setting;
  const { x, y } = eachAxis((_, side) => (area[side] - 2 * clearance(area[side])) / Math.max(rect[side], 1));
  return centredOn(centreOf(rect), clamp(Math.min(x, y), smallestZoom(setting), LARGEST_FRAMING), area);
}

/** The least pan that brings a rectangle into sight. One that is larger than the area is made to fill it. */
export const panToReveal = (rect: Rect, placement: Placement, { area }: Setting): Point =>
  eachAxis((axis, side) => {
    const start = placement[axis] + rect[axis] * placement.scale;
    const margin = clearance(area[side]);
    const ends = [margin - start, area[side] - margin - start - rect[side] * placement.scale];
    return clamp(0, Math.min(...ends), Math.max(...ends));
  });

/** As much of a pan as uncovers more of the level, and a strip beyond its edge. */
export const usefulPan = (by: Point, placement: Placement, { area, size }: Setting): Point =>
  eachAxis((axis, side) => {
    const end = placement[axis] + size[side] * placement.scale;
    if (placement[axis] >= 0 && end <= area[side]) return 0;
    const [back, on] = [area[side] - CLEARANCE_PX - end, CLEARANCE_PX - placement[axis]];
    return clamp(by[axis], Math.min(0, back), Math.max(0, on));
  });
