// Between the screen, where windows are, and the level, where panes are.
import { clamp, type Point, type Rect, type Size } from '../../engine/maths/geometry';
import type { Lens } from '../play/frame/placement';
import { TITLE_BAR_PX } from '../play/frame/placement';

/** A window's border is no wider than this: any more is a side panel. */
const WIDEST_BORDER_PX = 8;
const LARGEST_SCALE = 1.5;
const SMALLEST_SCALE = 0.4;
const MARGIN_PX = 8;

type Measured = Pick<
  Window,
  'screenX' | 'screenY' | 'outerWidth' | 'outerHeight' | 'innerWidth' | 'innerHeight'
>;

/** From a window's corner to its content's: the border, and the bars above. */
export function chromeOf({ outerWidth, outerHeight, innerWidth, innerHeight }: Measured): Point {
  const border = clamp((outerWidth - innerWidth) / 2, 0, WIDEST_BORDER_PX);
  return { x: border, y: Math.max(0, outerHeight - innerHeight - border) };
}

export function contentCorner(host: Measured): Point {
  const { x, y } = chromeOf(host);
  return { x: host.screenX + x, y: host.screenY + y };
}

/**
 * Makes the second pane flush with the first where it nearly is: side by side, one on the other, and with their floors
 * level. `bars` is a further gap to close between one window and another under it, where its title bar is in the way.
 */
export function snapped(second: Rect, first: Rect, tolerance: number, bars = 0): Point {
  const near = (axis: 'x' | 'y', side: 'w' | 'h', slack: number): boolean =>
    second[axis] <= first[axis] + first[side] + slack && second[axis] + second[side] >= first[axis] - slack;
  const flush = (axis: 'x' | 'y', side: 'w' | 'h', gap: number): number | undefined => {
    const [before, after] = [first[axis] - second[side], first[axis] + first[side]];
    if (second[axis] >= before - gap && second[axis] <= before + tolerance) return before;
    return second[axis] <= after + gap && second[axis] >= after - tolerance ? after : undefined;
  };
  const x = near('y', 'h', 0) ? flush('x', 'w', tolerance) : undefined;
  if (x === undefined)
    return {
      x: second.x,
      y: (near('x', 'w', 0) ? flush('y', 'h', tolerance + bars) : undefined) ?? second.y,
    };
  const level = first.y + first.h - second.h;
  return { x, y: Math.abs(second.y - level) <= tolerance ? level : second.y };
}

/**
 * Shows the first pane alone, at a scale that leaves the whole level room on the screen. In a window too narrow for
 * the level, the pane goes to the side that faces the second, so that the two windows can stand side by side.
 */
export const lensOn =
  ([first, second]: readonly Rect[], level: Size, screenWidth: number): Lens =>
  (_fitted, { area }) => {
    const height = area.h - TITLE_BAR_PX - MARGIN_PX;
    const fit = Math.min(height / level.h, area.w / first.w, screenWidth / level.w);
    const scale = clamp(fit, SMALLEST_SCALE, LARGEST_SCALE);
    const spare = area.w - level.w * scale;
    const facing = second.x + second.w / 2 > first.x + first.w / 2 ? area.w - first.w * scale : 0;
    return {
      scale,
      x: spare >= 0 ? spare / 2 + first.x * scale : facing,
      y: TITLE_BAR_PX + Math.min((height - level.h * scale) / 2 + first.y * scale, height - first.h * scale),
    };
  };
