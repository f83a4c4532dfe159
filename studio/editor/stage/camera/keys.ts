import type { Point } from '../../../engine/maths/geometry';
import { useStage } from '../stage-store';
import { cameraActions, type CameraAction } from './actions';
import type { GestureScope } from './pointer-gestures';

const PAN_PX = 120;
const PANS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: PAN_PX, y: 0 },
  ArrowRight: { x: -PAN_PX, y: 0 },
  ArrowUp: { x: 0, y: PAN_PX },
  ArrowDown: { x: 0, y: -PAN_PX },
};
/** With Shift, a digit's key is a different sign on each layout, so these go by place. */
const WITH_SHIFT: Partial<Record<string, CameraAction>> = {
  Digit1: 'zoomToFit',
  Digit2: 'zoomToSelection',
  Digit0: 'zoomToActual',
};
const WITH_CONTROL: Partial<Record<string, CameraAction>> = {
  '+': 'zoomIn',
  '=': 'zoomIn',
  '-': 'zoomOut',
  '0': 'zoomToActual',
};

const TYPED_INTO = [
  'input:not([type=range],[type=checkbox],[type=radio])',
  'textarea',
  'select',
  ...['textbox', 'dialog', 'alertdialog', 'menu'].map((role) => `[role=${role}]`),
].join();

export const takesEveryKey = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement && (target.isContentEditable || target.closest(TYPED_INTO) !== null);

export function followKeys({ area, camera, isFree, signal }: GestureScope): void {
  function onKey(event: KeyboardEvent): void {
    const { key, code, target, shiftKey, altKey } = event;
    if (altKey || !isFree() || takesEveryKey(target) || area.closest('[inert]')) return;
    if (useStage.getState().dragging) return;
    const hasFocus = target instanceof Node && area.closest('.stage')?.contains(target);
    const withControl = event.ctrlKey || event.metaKey;
    const pan = withControl && hasFocus && !shiftKey && PANS[key];
    // Away from the stage, Ctrl with + and − is still the browser's own zoom.
    const action = withControl
      ? (hasFocus || area.matches(':hover')) && WITH_CONTROL[key]
      : shiftKey && WITH_SHIFT[code];
    if (pan) camera.panBy(pan, !event.repeat);
    else if (action) cameraActions[action]();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('keydown', onKey, { capture: true, signal });
}
