import type { SurfaceStatus } from '../views/play';

/** A piece of the page. `update` runs on every frame of play, so it writes only what has changed. */
export interface Part {
  element: HTMLElement;
  update(status: SurfaceStatus): void;
}

export const group = (element: HTMLElement, parts: readonly Part[]): Part => ({
  element,
  update: (status) => parts.forEach((part) => part.update(status)),
});

/** For what is clicked in mid-game: with the focus on it, Space would press it again instead of jumping. */
export function refuseMouseFocus(target: HTMLElement): void {
  target.addEventListener('mousedown', (event) => event.preventDefault());
}
