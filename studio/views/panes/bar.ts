// Under a player's level: how the second pane is moved, and the way to a real window and back.
import { element, setText } from '../play/element';
import type { KeyLabels } from '../play/input/keyboard';
import { strings } from './strings';

export interface Bar {
  show(state: { isShown: boolean; isLinked: boolean; keys: KeyLabels }): void;
}

/** Not on a phone, whose windows cannot be placed, nor in a frame or a custom element on someone else's page. */
function mayOpenWindow(tray: HTMLElement): boolean {
  const isEmbedded = window.top !== window || tray.getRootNode() !== document;
  return !isEmbedded && typeof BroadcastChannel === 'function' && !matchMedia('(pointer: coarse)').matches;
}

export function createBar(tray: HTMLElement, toggleWindow: () => void): Bar {
  const hint = element('span');
  const button = element('button', { type: 'button', class: 'button' });
  const bar = element('div', { class: 'pp-pane-bar' }, hint, mayOpenWindow(tray) && button);
  // Styles are inline, as a sheet that is fetched with this would not reach into a shadow root.
  bar.style.cssText =
    'flex-wrap:wrap;gap:4px 16px;align-items:center;justify-content:center;padding:0 12px 8px;font-size:13px';
  hint.style.cssText = 'display:flex;gap:4px;align-items:center';
  // With the focus on it, Space would press it again instead of jumping.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', toggleWindow);
  tray.prepend(bar);
  const isTouched = matchMedia('(pointer: coarse)').matches;
  let labels: KeyLabels | undefined;

  return {
    show({ isShown, isLinked, keys }) {
      bar.style.display = isShown ? 'flex' : 'none';
      setText(button, isLinked ? strings.close : strings.open);
      if (labels === keys) return;
      labels = keys;
      const letters = [keys.shorter, keys.narrower, keys.taller, keys.wider];
      if (isTouched) hint.replaceChildren(strings.drag);
      else hint.replaceChildren(...letters.map((key) => element('kbd', {}, key)), strings.moveKeys);
    },
  };
}
