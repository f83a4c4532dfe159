import type { Picture } from '../level-view';
import type { ViewKind } from '../play/contract';
import type { Framing, WindowFrame } from '../play/frame/window-frame';
import type { Game } from '../play/game';
import type { KeyLabels } from '../play/input/keyboard';
import type { Pilot } from '../play/pilot';

/** What a game surface lends to the panes. */
export interface PaneHost {
  game: Game;
  pilot: Pilot;
  frame: WindowFrame;
  tray: HTMLElement;
  forPlayer: boolean;
  signal: AbortSignal;
  changed(): void;
  tell(message: string): void;
}

export interface PaneParts {
  /** Set while the second pane has a window of its own, and the frame holds the first alone. */
  readonly framing: Partial<Framing> | undefined;
  /** After the view has drawn the same picture. */
  draw(picture: Picture, view: ViewKind, keys: KeyLabels): void;
}
