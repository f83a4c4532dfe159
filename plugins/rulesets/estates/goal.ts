// "Score N within K turns".
import type { Pursuit } from 'playproof/plugin';
import { mostToGain } from './bound';
import type { Table } from './estate';
import type { Goal } from './schema';
import { isOver, moverOf, PLAYER_NAMES, turnsEnded, type EstatesState } from './state';
import { counted } from './words';

export function pursuitOf(table: Table, { points }: Goal, from: EstatesState): Pursuit<EstatesState> {
  const seat = moverOf(from);
  const target = from.players[seat].score + points;
  return {
    title: `${PLAYER_NAMES[seat]} scores ${counted(points, 'point')}`,
    standing(state, turnsLeft) {
      const needed = target - state.players[seat].score;
      if (needed <= 0) return 'met';
      return isOver(state) || turnsLeft <= 0 || mostToGain(table, state, seat, turnsLeft) < needed
        ? 'lost'
        : 'open';
    },
    turnsTaken: (state) => turnsEnded(state, seat) - from.round,
  };
}
