// A step, with the place that the builder will give it.
import type { Rect, Step } from 'playproof/plugin';

export type Heading = 1 | -1;

export interface Ledge extends Rect {
  step: Step & { rise: number; gap: number };
  heading: Heading;
  /** One of the two tall steps by which the path doubles back, or the pivot. */
  isCorner?: boolean;
}

const THICKNESS = 14;
export const PIVOT_SIDE = 70;
/** Under the builder's reach, which is 124 on the flat and 94 at the highest rise. */
export const widestGap = (from: Ledge, rise: number): number =>
  from.w < 80 ? 74 : 116 - Math.max(0, rise) / 2;

export function ledgeAfter(from: Ledge, step: Ledge['step']): Ledge {
  const heading = (step.turn ? -from.heading : from.heading) as Heading;
  const w = step.pivot ? PIVOT_SIDE : step.w!;
  const x = heading === 1 ? from.x + from.w + step.gap : from.x - step.gap - w;
  return { x, y: from.y - step.rise, w, h: step.pivot ? PIVOT_SIDE : THICKNESS, step, heading };
}

/** Between its far end and the side of the window. */
export const roomAfter = ({ x, w, heading }: Ledge, width: number): number =>
  heading === 1 ? width - x - w : x;

/** Whether one is over the other, or over the jumps to and from it. */
const isAcross = (a: Rect, b: Rect): boolean => a.x < b.x + b.w + 50 && b.x < a.x + a.w + 50;

/** Over a spring, for a whole bounce: one that is cut short falls into the gap. */
export const OPEN_SKY = 236;

export const hasOpenSky = (ledge: Ledge, ledges: readonly Ledge[]): boolean =>
  ledge.y >= OPEN_SKY && ledges.every((other) => other.y > ledge.y - 70 || Math.abs(other.x - ledge.x) > 300);

/** Room for most of a jump, and too high to jump onto. */
const HEADROOM = 108;

/** Of all but the last of `ledges`, which it follows. */
export const clears = (ledge: Ledge, ledges: readonly Ledge[]): boolean =>
  ledges.slice(0, -1).every((below) => !isAcross(ledge, below) || below.y - ledge.y - ledge.h >= HEADROOM);
