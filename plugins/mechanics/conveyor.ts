import { defineMechanic } from 'playproof/plugin';
import { conveyorLook } from '../looks/conveyor';

export const conveyor = defineMechanic({
  name: 'conveyor',
  title: 'Conveyor',
  description: 'Shifts a player who stands on it. None of its speed goes into a jump.',
  hint: 'A belt moves you while you stand on it, and not once you jump.',
  params: {
    type: 'object',
    properties: {
      speed: {
        type: 'number',
        default: 130,
        minimum: -1000,
        maximum: 1000,
        unit: 'px/s',
        description: 'Positive runs to the right.',
      },
    },
  },
  on: ['solid'],
  reach: 'unchanged',
  hooks: {
    carry(game, { params }) {
      game.x += params.speed * game.dt;
    },
  },
  look: conveyorLook,
});
