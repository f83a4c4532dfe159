import { defineMechanic } from 'playproof/plugin';
import { checkpointLook } from '../looks/checkpoint';

const HEIGHT = 48;

export const checkpoint = defineMechanic({
  name: 'checkpoint',
  title: 'Checkpoint',
  description:
    'Taken by standing in it. In play, a death goes back to that moment. On a step it spans the step.',
  hint: 'Raise a flag, and you come back to it.',
  params: { type: 'object', properties: {} },
  block: {
    size: { w: 48, h: HEIGHT },
    onStep: ({ x, y, w }) => ({ x, y: y - HEIGHT, w, h: HEIGHT }),
  },
  reach: 'unchanged',
  // It changes nothing in a run that wins, so the solver need not tell its values apart.
  slots: { taken: { resolution: Infinity, saves: true } },
  hooks: {
    // A moment in mid-air may be past saving.
    touch: (game, own) => game.grounded && game.set(own.slots.taken, 1),
    strain: (game, own) => game.get(own.slots.taken),
  },
  look: checkpointLook,
});
