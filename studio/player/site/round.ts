import type { CarriedGame } from '../../publish/site/carried';
import type { Entry } from '../pack/game';
import type { Progress } from '../pack/progress';
import type { Parts } from './parts';

/** One level or board in the overlay. */
export interface Round {
  document: Entry['document'];
  library: Entry['origin']['library'];
  /** The script of its painted theme. */
  look?: string;
  /** The address of the round after it. */
  next?: string;
  onWin(seconds?: number): void;
}

/** What a page plays. */
export interface Rounds {
  /** Where Play leads, or New run. */
  address(isAfresh: boolean): string;
  /** That of the page's present address, or why there is none. */
  current(parts: Parts): Round | { cause: string; fix: string };
}

export const PLAY = '#play';

export function itemRounds({ item, looks, next }: CarriedGame, progress: Progress): Rounds {
  const { key, ...rest } = item!;
  return {
    address: () => PLAY,
    current: () => ({
      ...rest,
      look: looks[0]?.[1],
      next: next && next + PLAY,
      onWin: (seconds) => progress.win(key, seconds),
    }),
  };
}
