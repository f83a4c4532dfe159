import type { SurfaceStatus } from '../views/play';
import { hasFocus, rootOf } from './mount';

/** A piece of the page. `update` runs on every frame of play, so it writes only what has changed. */
export interface Part {
  element: HTMLElement;
  update(status: SurfaceStatus): void;
}

export const group = (element: HTMLElement, parts: readonly Part[]): Part => ({
  element,
  update: (status) => parts.forEach((part) => part.update(status)),
});

/** Gives the keys back to the game, if `part` has them. A box would lose them to its page otherwise. */
export function returnFocus(part: HTMLElement): void {
  if (hasFocus(part)) rootOf(part).querySelector<HTMLElement>('.pp-surface')!.focus({ preventScroll: true });
}

/** For what is clicked in mid-game: with the focus on it, Space would press it again instead of jumping. */
export function refuseMouseFocus(target: HTMLElement): void {
  target.addEventListener('mousedown', (event) => event.preventDefault());
}
