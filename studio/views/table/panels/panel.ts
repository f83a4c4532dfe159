import type { Table, TableStatus } from '../contract';
import type { Game } from '../dealer';
import type { Settings } from '../settings';

/** A piece of the chrome. `update` runs on every frame of a turning camera, so it writes only what has changed. */
export interface Panel {
  element: HTMLElement;
  update(game: Game, status: TableStatus): void;
  /** Another board has opened. */
  reset?(): void;
  dispose?(): void;
}

export interface PanelHost {
  table: Table;
  settings: Settings;
  offers3d: boolean;
}
