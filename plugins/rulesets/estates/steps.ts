// An action is a step, and then a step for each choice that follows from it.
import type { Offer } from 'playproof/plugin';
import { BLACK_DEPOT, FREE_DIE, type Draft } from './state';
import { TILES, type Tile } from './tiles';

export interface Step {
  offer: Offer;
  /** Gives the choice that must be made next, if there is one. */
  run(draft: Draft): Choice | void;
}

export interface Choice {
  prompt: string;
  steps: readonly Step[];
}

export const depotWord = (depot: number): string => (depot === BLACK_DEPOT ? 'black' : String(depot));
export const dieWord = (die: number): string => (die === FREE_DIE ? 'free' : String(die));

/** The ids of tray items, which offers pick. Like things in one place are one item, with a count. */
export const ITEM = {
  die: (die: number): string => `die:${dieWord(die)}`,
  stored: (tile: Tile): string => `store:${TILES[tile].name}`,
  goods: (goods: number): string => `goods:${goods}`,
  depot: (depot: number): string => `depot:${depot}`,
  offered: (depot: number, tile: Tile): string => `offer:${depotWord(depot)}:${TILES[tile].name}`,
  cargo: (depot: number, goods: number): string => `cargo:${depot}:${goods}`,
  hire: 'do:hire',
  buy: 'do:buy',
  end: 'do:end',
  skip: 'do:skip',
} as const;

/** A choice that may be declined. With nothing to choose from, it is not asked. */
export function optional(prompt: string, steps: readonly Step[], decline: string): Choice | undefined {
  const skip: Step = { offer: { action: 'skip', label: decline, select: [], target: ITEM.skip }, run() {} };
  return steps.length > 0 ? { prompt, steps: [...steps, skip] } : undefined;
}
