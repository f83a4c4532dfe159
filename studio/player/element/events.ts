import type { BoardEvent } from '../../engine/board/protocol';

/** The `detail` of each event that the element sends. Their names and fields are kept for ever. */
export type PlayerEvent =
  /** It can be played. Its theme may still be painting. */
  | { type: 'ready'; kind: 'level' | 'board'; id: string; name: string }
  /** It shows why it cannot be played. Not `error`, which would reach the page's handlers of uncaught errors. */
  | { type: 'failed'; title: string; cause: string; fix: string }
  | { type: 'started' }
  | { type: 'died'; cause: 'crush' | 'fall' | 'spike'; seconds: number; deaths: number }
  | { type: 'won'; seconds: number; deaths: number }
  | BoardEvent;

export type PlayerEventMap = HTMLElementEventMap & {
  [Detail in PlayerEvent as Detail['type']]: CustomEvent<Detail>;
};
