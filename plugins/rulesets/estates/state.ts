import type { Abilities } from './lore';
import type { Tile } from './tiles';

export const PHASES = ['A', 'B', 'C', 'D', 'E'] as const;
export const ROUNDS_IN_PHASE = 5;
export const ROUNDS = PHASES.length * ROUNDS_IN_PHASE;
export const PLAYER_NAMES = ['Amber', 'Teal', 'Violet', 'Ivory'] as const;

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
/** A castle's action: a die that shows whatever is needed. */
export const FREE_DIE = 0;
/** The others go by their numbers. */
export const BLACK_DEPOT = 0;

export interface Player {
  /** By cell. */
  placed: Readonly<Record<number, Tile>>;
  /** Follows from `placed`. */
  abilities: Abilities;
  store: readonly Tile[];
  goods: readonly number[];
  sold: readonly number[];
  workers: number;
  silver: number;
  score: number;
  /** Colour bonuses won. */
  bonuses: number;
  /** Steps along the bridge, and when the last was taken: of two on one step, the later is on top. */
  bridge: number;
  arrival: number;
  /** Given dice for turns that have not started. The seed takes over after them. */
  rolls: readonly (readonly number[])[];
}

/** What the white die does in one round. */
export interface Delivery {
  depot: number;
  goods: number;
}

export interface EstatesState {
  /** From 0, and `ROUNDS` once the game is over. It is also the random state: see chance.ts. */
  round: number;
  /** The seats in this round's order, and how many of them have had their turn. */
  order: readonly number[];
  turn: number;
  /** One for each action left in the turn. */
  dice: readonly number[];
  hasBought: boolean;
  players: readonly Readonly<Player>[];
  /** Both by depot. */
  offers: readonly (readonly Tile[])[];
  cargo: readonly (readonly number[])[];
  /** Given for coming rounds. The seed takes over after them. */
  deliveries: readonly Delivery[];
  /** Only for the views: this turn's used dice, and what the last action placed. */
  spent: readonly number[];
  last: { seat: number; cells: readonly number[] };
}

/** The copy on which an action works, with `me` the mover's. A refused action's copy is thrown away. */
export interface Draft {
  state: EstatesState;
  me: Player;
}

export const moverOf = ({ order, turn }: EstatesState): number => order[turn];
export const phaseOf = (round: number): number => Math.floor(round / ROUNDS_IN_PHASE);
export const isOver = ({ round }: EstatesState): boolean => round >= ROUNDS;

export const turnsEnded = ({ round, order, turn }: EstatesState, seat: number): number =>
  round + (order.indexOf(seat) < turn ? 1 : 0);

export const depotName = (depot: number): string =>
  depot === BLACK_DEPOT ? 'the black depot' : `depot ${depot}`;

export function draftOf(state: EstatesState): Draft {
  const seat = moverOf(state);
  const [players, me] = [[...state.players], { ...state.players[seat] }];
  players[seat] = me;
  return { state: { ...state, players, last: { seat, cells: [] } }, me };
}

export const bridgeOrder = (players: readonly Player[]): number[] =>
  players
    .map((_, seat) => seat)
    .sort((a, b) => players[b].bridge - players[a].bridge || players[b].arrival - players[a].arrival);
