import { element } from '../views/play/element';

/** A square button that shows `face`. Its list is the browser's own, laid unseen over it. */
export function picker(name: string, face: Node | string, list: HTMLSelectElement): HTMLElement {
  // Its arrows and letters are not the game's.
  list.onkeydown = (event) => event.stopPropagation();
  return element('span', { class: `button square picker ${name}` }, face, list);
}
