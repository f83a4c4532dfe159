import { defineMechanic } from 'playproof/plugin';
import { bounceLook } from '../looks/bounce';

/** A gentler landing just stands. */
const FALL_SPEED_NEEDED = 120;

export const bounce = defineMechanic({
  name: 'bounce',
  title: 'Bounce',
  description: 'Throws a player who falls on it back up. Mark the step that needs the height as "assisted".',
  hint: 'Hold jump as you bounce to go all the way up.',
  params: {
    type: 'object',
    properties: {
      speed: {
        type: 'number',
        default: 980,
        minimum: 100,
        maximum: 2400,
        unit: 'px/s',
        description: 'Upward speed after the bounce.',
      },
    },
  },
  on: ['solid'],
  reach: ({ speed }) => ({ launch: speed }),
  hooks: {
    land(game, { params }) {
      if (game.fallSpeed > FALL_SPEED_NEEDED) game.launch(params.speed);
    },
  },
  look: bounceLook,
});
