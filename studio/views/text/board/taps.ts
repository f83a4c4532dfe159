import type { Point } from '../../../engine/maths/geometry';
import { TAP_TRAVEL } from '../../table-view';

/** A hand that shakes by this many px has not dragged, whatever the browser selected. */
const TREMBLE = 4;

/**
 * Tells taps from drags, and leaves the drags to the browser, which selects text with them. A click that slips
 * across the middle of a character selects it too, so a short drag counts only if it took more than `cellWidth()`.
 */
export function listenForTaps(
  target: HTMLElement,
  { tap, cellWidth }: { tap(point: Point): void; cellWidth(): number },
): void {
  let press: (Point & { pointerId: number; travel: number }) | undefined;
  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (press?.pointerId === pointerId)
      press.travel = Math.max(press.travel, Math.hypot(clientX - press.x, clientY - press.y));
  };
  target.addEventListener('pointerdown', ({ pointerId, clientX, clientY, button, isPrimary }) => {
    press = button === 0 && isPrimary ? { pointerId, x: clientX, y: clientY, travel: 0 } : undefined;
  });
  target.addEventListener('pointermove', follow);
  target.addEventListener('pointerup', (event) => {
    follow(event);
    const ended = press;
    press = undefined;
    if (ended?.pointerId !== event.pointerId || ended.travel >= TAP_TRAVEL) return;
    const selection = getSelection();
    if (ended.travel > TREMBLE && String(selection).trim().length > cellWidth()) return;
    if (target.contains(selection?.anchorNode ?? null)) selection?.removeAllRanges();
    tap(ended);
  });
  // A long press selects text, and opens a menu.
  for (const type of ['pointercancel', 'pointerleave', 'contextmenu'])
    target.addEventListener(type, () => (press = undefined));
  // Two quick taps are two taps, and select no word.
  target.addEventListener('mousedown', (event) => event.detail > 1 && event.preventDefault());
}
