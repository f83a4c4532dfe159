import { element } from '../element';
import { icon } from '../icons';
import { strings } from '../strings';
import type { Controls } from './controls';

const KEYS = ['left', 'right', 'jump'] as const;
type TouchKey = (typeof KEYS)[number];

/** On-screen keys. Each finger holds the key that it is over, so a thumb can roll from left to right. */
export function createTouchKeys(controls: Controls): HTMLElement {
  const keys = new Map<Element, TouchKey>();
  for (const key of KEYS) {
    const attributes = {
      class: `pp-key pp-key-${key}`,
      'aria-label': strings.touchKeys[key],
      type: 'button',
      tabindex: '-1',
    };
    keys.set(element('button', attributes, icon(key)), key);
  }
  const pad = element('div', { class: 'pp-keys' }, ...keys.keys());
  const fingers = new Map<number, TouchKey | undefined>();

  const show = (): void =>
    keys.forEach((key, button) => button.toggleAttribute('data-held', [...fingers.values()].includes(key)));
  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    // A thumb that drifts off the keys keeps the one it had.
    const under = (pad.getRootNode() as Document | ShadowRoot).elementFromPoint(clientX, clientY);
    const key = keys.get(under ?? pad) ?? fingers.get(pointerId);
    fingers.set(pointerId, key);
    controls.set(pointerId, key);
    show();
  };
  pad.addEventListener('pointerdown', (event) => {
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  pad.addEventListener('pointermove', (event) => fingers.has(event.pointerId) && follow(event));
  for (const ending of ['pointerup', 'pointercancel'] as const)
    pad.addEventListener(ending, ({ pointerId }) => {
      fingers.delete(pointerId);
      controls.set(pointerId, undefined);
      show();
    });
  // A tapped key must not take the focus, nor a long press open a menu.
  for (const unwanted of ['mousedown', 'contextmenu'])
    pad.addEventListener(unwanted, (event) => event.preventDefault());
  return pad;
}
