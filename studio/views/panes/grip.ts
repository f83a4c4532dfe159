// The second pane on the page, as something to drag.
import type { Point, Rect } from '../../engine/maths/geometry';
import { PANE_BAR_PX } from '../canvas/panes';
import { element } from '../play/element';
import type { WindowFrame } from '../play/frame/window-frame';
import { snapped } from './screen';
import { strings } from './strings';

/** On the screen. */
const SNAP_PX = { mouse: 8, touch: 14 };

export interface Grip {
  /** Hidden with no panes. */
  show(panes: readonly Rect[] | undefined): void;
}

export function createGrip(frame: WindowFrame, movePane: (to: Point) => void): Grip {
  const grip = element('div', { class: 'pp-pane', title: strings.drag, hidden: '' });
  grip.style.cssText = 'position:absolute;top:0;left:0;pointer-events:auto;touch-action:none;cursor:grab';
  frame.overlay.prepend(grip);
  let shown: readonly Rect[] | undefined;
  let held: { pointerId: number; press: Point; pane: Rect } | undefined;

  grip.addEventListener('pointerdown', (event) => {
    if (!shown || event.button !== 0) return;
    held = { pointerId: event.pointerId, press: { x: event.clientX, y: event.clientY }, pane: shown[1] };
    grip.setPointerCapture(event.pointerId);
    grip.style.cursor = 'grabbing';
  });
  // Measured on the screen: a frame that follows the player moves the level under the pointer.
  grip.addEventListener('pointermove', ({ pointerId, pointerType, clientX, clientY }) => {
    if (!shown || held?.pointerId !== pointerId) return;
    const { press, pane } = held;
    const { scale } = frame;
    const to = { ...pane, x: pane.x + (clientX - press.x) / scale, y: pane.y + (clientY - press.y) / scale };
    movePane(snapped(to, shown[0], SNAP_PX[pointerType === 'touch' ? 'touch' : 'mouse'] / scale));
  });
  const letGo = (): void => {
    held = undefined;
    grip.style.cursor = 'grab';
  };
  grip.addEventListener('lostpointercapture', letGo);

  return {
    show(panes) {
      shown = panes;
      grip.hidden = !panes;
      if (!panes) return letGo();
      const { x, y, w, h } = panes[1];
      const size = { width: `${w}px`, height: `${h + PANE_BAR_PX}px` };
      Object.assign(grip.style, size, { translate: `${x}px ${y - PANE_BAR_PX}px` });
    },
  };
}
