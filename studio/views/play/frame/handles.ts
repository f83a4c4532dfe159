import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../../../engine/level/physics';
import type { Point, Size } from '../../../engine/maths/geometry';
import { element, setAttribute } from '../element';
import { strings } from '../strings';

/** Which way each handle pulls. */
const SIDES: Record<string, Point> = {
  n: { x: 0, y: -1 },
  w: { x: -1, y: 0 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  nw: { x: -1, y: -1 },
  ne: { x: 1, y: -1 },
  sw: { x: -1, y: 1 },
  se: { x: 1, y: 1 },
};
const ARROWS: Record<string, Point> = {
  ArrowLeft: SIDES.w,
  ArrowRight: SIDES.e,
  ArrowUp: SIDES.n,
  ArrowDown: SIDES.s,
};
const NUDGE_PX = 10;
const LARGE_NUDGE_PX = 50;

/** Sizes are upright, in the world's pixels. */
export interface HandleListener {
  grab(side: Point): { size: Size; scale: number };
  drag(size: Size): void;
  release(): void;
  nudge(by: Point): void;
}

export interface Handles {
  element: HTMLElement;
  describe(size: Size, sideways: boolean): void;
}

function dragBy(handle: HTMLElement, side: Point, listener: HandleListener): void {
  let held: { pointerId: number; x: number; y: number; size: Size; scale: number } | undefined;
  handle.addEventListener('pointerdown', (event) => {
    if (held || event.button !== 0) return;
    event.stopPropagation();
    handle.setPointerCapture(event.pointerId);
    held = { pointerId: event.pointerId, x: event.clientX, y: event.clientY, ...listener.grab(side) };
  });
  handle.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (held?.pointerId !== pointerId) return;
    listener.drag({
      w: held.size.w + (side.x * (clientX - held.x)) / held.scale,
      h: held.size.h + (side.y * (clientY - held.y)) / held.scale,
    });
  });
  handle.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (held?.pointerId !== pointerId) return;
    held = undefined;
    listener.release();
  });
  // With the focus on a handle, the arrows would resize the window instead of moving the player.
  handle.addEventListener('mousedown', (event) => event.preventDefault());
}

function makeSlider(handle: HTMLElement, side: Point, listener: HandleListener): void {
  handle.tabIndex = 0;
  handle.setAttribute('role', 'slider');
  handle.setAttribute('aria-label', side.x ? strings.rightEdge : strings.bottomEdge);
  handle.setAttribute('aria-orientation', side.x ? 'horizontal' : 'vertical');
  handle.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    const px = event.shiftKey ? LARGE_NUDGE_PX : NUDGE_PX;
    listener.nudge({ x: arrow.x * px, y: arrow.y * px });
  });
}

export function createHandles(listener: HandleListener): Handles {
  const handles = Object.fromEntries(
    Object.entries(SIDES).map(([name, side]) => {
      const handle = element('div', { class: 'pp-handle', 'data-side': name });
      dragBy(handle, side, listener);
      if (name === 'e' || name === 's') makeSlider(handle, side, listener);
      return [name, handle];
    }),
  );
  const describe = (handle: HTMLElement, value: number, worldAxis: keyof Size): void => {
    setAttribute(handle, 'aria-valuenow', value);
    setAttribute(handle, 'aria-valuemin', SMALLEST_WINDOW[worldAxis]);
    setAttribute(handle, 'aria-valuemax', LARGEST_WINDOW[worldAxis]);
  };
  return {
    element: element('div', { class: 'pp-handles' }, ...Object.values(handles)),
    describe(size, sideways) {
      describe(handles.e, size.w, sideways ? 'h' : 'w');
      describe(handles.s, size.h, sideways ? 'w' : 'h');
    },
  };
}
