// A state as a document writes it. set-up.ts reads it back.
import { cellsOf, type Table } from './estate';
import type { Position } from './schema';
import {
  BLACK_DEPOT,
  FACES,
  isOver,
  moverOf,
  phaseOf,
  PHASES,
  ROUNDS,
  ROUNDS_IN_PHASE,
  type EstatesState,
} from './state';
import { TILES, type Tile } from './tiles';

const names = (tiles: readonly Tile[]): string[] => tiles.map((tile) => TILES[tile].name);

/** Without the empty lists and the flags that are off, where leaving them out means the same. */
const sparse = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)),
  ) as Partial<Fields>;

function placedOf({ grid }: Table, { players }: EstatesState): Position['placed'] {
  return players.flatMap(({ placed }, seat) =>
    cellsOf(placed).flatMap((cell) => {
      const entry = { cell: grid.nameOf(cell), tile: TILES[placed[cell]].name };
      const isShared = players.every((other) => other.placed[cell] === placed[cell]);
      return !isShared ? [{ ...entry, player: seat + 1 }] : seat === 0 ? [entry] : [];
    }),
  );
}

export function positionOf(table: Table, state: EstatesState): Partial<Position> {
  const round = Math.min(state.round, ROUNDS - 1);
  const isSolo = state.players.length === 1;
  return {
    phase: PHASES[phaseOf(round)],
    round: (round % ROUNDS_IN_PHASE) + 1,
    ...(!isSolo && { order: state.order.map((seat) => seat + 1), turn: moverOf(state) + 1 }),
    dice: state.dice,
    ...sparse({ bought: state.hasBought, over: isOver(state) }),
    placed: placedOf(table, state),
    players: state.players.map(
      ({ store, goods, sold, workers, silver, score, bonuses, bridge, arrival, rolls }) => ({
        workers,
        silver,
        goods,
        arrival,
        ...sparse({ store: names(store), sold, score, bonuses, bridge, rolls }),
      }),
    ),
    depots: FACES.map((depot) => sparse({ tiles: names(state.offers[depot]), goods: state.cargo[depot] })),
    ...sparse({ black: names(state.offers[BLACK_DEPOT]), deliveries: state.deliveries }),
  };
}
