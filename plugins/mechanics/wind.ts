import { defineMechanic } from 'playproof/plugin';
import { windLook } from '../looks/wind';

export const wind = defineMechanic({
  name: 'wind',
  title: 'Wind',
  description:
    'Pushes the player sideways. With no direction held in the air, the speed builds up without limit.',
  hint: 'Wind carries you furthest when you let go in the air.',
  params: {
    type: 'object',
    properties: {
      force: {
        type: 'number',
        default: 600,
        minimum: -5000,
        maximum: 5000,
        unit: 'px/s²',
        description: 'Positive blows to the right.',
      },
    },
  },
  block: { size: { w: 240, h: 200 }, turnsWithGravity: true },
  reach: () => ({ drift: true }),
  hooks: {
    push(game, { params }) {
      game.vx += params.force * game.dt;
    },
  },
  look: windLook,
});
