import type { PlayerEvent } from './events';

/** What the element asks of the game, which is fetched apart, in one language. */
export interface PlayRequest {
  /** It goes before `src`. */
  document: object | undefined;
  src: string;
  into: HTMLElement;
  /** For the document's own words, which may be in a language that the player is not. */
  language: string | undefined;
  signal: AbortSignal;
  tell(event: PlayerEvent): void;
}

export interface Game {
  play(request: PlayRequest): Promise<void>;
}
