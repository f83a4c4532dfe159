export const SIDES = ['black', 'white'] as const;
export const SIDE_NAMES = ['Black', 'White'];

export interface Marble {
  id: number;
  side: number;
  square: number;
}

export interface MarblesState {
  marbles: readonly Marble[];
  /** Each with the square past the edge that it was pushed to, or -1 if it was off before the game was set up. */
  fallen: readonly Marble[];
  turn: number;
  plies: number;
  /** As the table writes it. */
  lastMove?: number;
}

export const lostBy = ({ fallen }: MarblesState): number[] =>
  SIDES.map((_, side) => fallen.filter((marble) => marble.side === side).length);
