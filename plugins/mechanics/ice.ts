import { defineMechanic } from 'playproof/plugin';
import { iceLook } from '../looks/ice';

const grip = { type: 'number', minimum: 0, maximum: 100_000, unit: 'px/s²' } as const;

export const ice = defineMechanic({
  name: 'ice',
  title: 'Ice',
  description: 'The player is slow to speed up on it, and slower to stop.',
  hint: 'Ice keeps you sliding: steer the other way to stop.',
  params: {
    type: 'object',
    properties: {
      acceleration: { ...grip, default: 700, description: 'Steering on it.' },
      braking: { ...grip, default: 120, description: 'Slowing on it, with no direction held.' },
    },
  },
  on: ['solid'],
  reach: 'unchanged',
  hooks: {
    carry(game, { params }) {
      game.acceleration = params.acceleration;
      game.braking = params.braking;
    },
  },
  look: iceLook,
});
