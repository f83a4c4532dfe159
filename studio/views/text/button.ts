import { element } from '../play/element';

/** A button that takes no keys from the game, and gives it none of its own. */
export function createButton(attributes: Record<string, string>, press: () => void): HTMLButtonElement {
  const button = element('button', { type: 'button', class: 'pp-text-button', ...attributes });
  button.addEventListener('click', press);
  // If a click gave it the focus, the next Space would press it again.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' || event.key === ' ') event.stopPropagation();
  });
  return button;
}
