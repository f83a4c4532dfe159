import type { Point } from '../../engine/maths/geometry';
import { TAP_TRAVEL } from '../table-view';

/** Points are in client px. */
export interface Gestures {
  tap(point: Point): void;
  /** The drag has gone on by this much, clockwise round the element's middle. */
  turn(degrees: number): void;
  release(): void;
  hover(point: Point | undefined): void;
}

/** Nearer to the middle than this share of the width, a small move would spin the board. */
const HUB = 0.2;

function degreesSwept(element: Element, from: Point, to: Point): number {
  const { left, top, width, height } = element.getBoundingClientRect();
  const [start, end] = [from, to].map(({ x, y }) => ({ x: x - left - width / 2, y: y - top - height / 2 }));
  const [cross, dot] = [start.x * end.y - start.y * end.x, start.x * end.x + start.y * end.y];
  const grip = Math.min(1, (Math.hypot(start.x, start.y) * Math.hypot(end.x, end.y)) / (HUB * width) ** 2);
  return (grip * Math.atan2(cross, dot) * 180) / Math.PI;
}

export function listenForGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  let press: { id: number; start: Point; last: Point; isDrag: boolean } | undefined;
  const on = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`,
    handle: (event: PointerEvent, point: Point) => void,
  ): void =>
    element.addEventListener(type, (event) => handle(event, { x: event.clientX, y: event.clientY }), {
      signal,
    });
  const hasTravelled = (start: Point, { x, y }: Point): boolean =>
    Math.hypot(x - start.x, y - start.y) >= TAP_TRAVEL;

  function release(): void {
    press = undefined;
    gestures.release();
  }

  element.style.touchAction = 'pinch-zoom';
  on('pointerdown', ({ isPrimary, button, pointerId, isTrusted }, point) => {
    // A second finger makes it a pinch, which is the browser's.
    if (!isPrimary) return release();
    if (button !== 0) return;
    press = { id: pointerId, start: point, last: point, isDrag: false };
    if (isTrusted) element.setPointerCapture(pointerId);
  });
  on('pointermove', ({ pointerId, pointerType }, point) => {
    if (press?.id !== pointerId) return gestures.hover(pointerType === 'touch' ? undefined : point);
    press.isDrag ||= hasTravelled(press.start, point);
    if (!press.isDrag) return;
    gestures.turn(degreesSwept(element, press.last, point));
    press.last = point;
  });
  on('pointerup', ({ pointerId }, point) => {
    if (press?.id !== pointerId) return;
    const { start, isDrag } = press;
    release();
    if (!isDrag && !hasTravelled(start, point)) gestures.tap(start);
  });
  on('pointercancel', release);
  on('pointerleave', () => gestures.hover(undefined));
}
