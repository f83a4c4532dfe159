import type { Control, GameSurface } from '../views/play';
import { element } from '../views/play/element';
import { icon, type IconName } from '../views/play/icons';
import { refuseMouseFocus, type Part } from './part';

/** A screen reader's click has no length of its own. */
const BARE_CLICK_MS = 300;

/** A button that is its control's key: held from the moment it goes down, so it works under a second finger too. */
export function controlButton(surface: GameSurface, control: Control & IconName, label: string): Part {
  const key = element('kbd', { 'aria-hidden': 'true' });
  const attributes = { type: 'button', class: 'button control', 'aria-label': label, title: label };
  const button = element('button', attributes, icon(control), element('span', {}, label), key);

  // The ending is heard on the window, as the button may be hidden by then.
  const holdUntil = (endings: string[], isEnding: (event: Event) => boolean): void => {
    const release = surface.hold(control);
    const held = new AbortController();
    const end = (event: Event): void => {
      if (event.type !== 'blur' && !isEnding(event)) return;
      release();
      held.abort();
    };
    for (const ending of [...endings, 'blur']) addEventListener(ending, end, { signal: held.signal });
  };
  button.addEventListener('pointerdown', ({ button: which, pointerId }) => {
    if (which === 0)
      holdUntil(['pointerup', 'pointercancel'], (event) => (event as PointerEvent).pointerId === pointerId);
  });
  button.addEventListener('keydown', (event) => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) holdUntil(['keyup'], (ending) => (ending as KeyboardEvent).key === event.key);
  });
  button.addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());
  button.addEventListener(
    'click',
    ({ detail }) => detail === 0 && setTimeout(surface.hold(control), BARE_CLICK_MS),
  );
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  refuseMouseFocus(button);
  return {
    element: button,
    update({ keyLabels }) {
      if (key.dataset.key !== keyLabels[control]) key.dataset.key = keyLabels[control];
    },
  };
}
