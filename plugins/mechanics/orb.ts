import { defineMechanic, type Attachment, type Game } from 'playproof/plugin';
import { orbLook } from '../looks/orb';

const SIZE = { w: 16, h: 16 };
const HEIGHT_ABOVE_STEP = 26;

const isWaiting = (game: Game, own: Attachment<unknown, 'held'>): boolean => game.get(own.slots.held) === 0;

export const orb = defineMechanic({
  name: 'orb',
  title: 'Orb',
  description:
    'The goal stays shut until every orb is collected. On a step it floats above the middle, and stays put.',
  hint: 'The goal opens once you hold every orb.',
  params: { type: 'object', properties: {} },
  block: {
    size: SIZE,
    onStep: (step, width) => ({ x: step.x + width / 2 - SIZE.w / 2, y: step.y - HEIGHT_ABOVE_STEP, ...SIZE }),
  },
  reach: 'unchanged',
  slots: { held: { resolution: 1 } },
  hooks: {
    present: isWaiting,
    wanted: isWaiting,
    touch: (game, own) => game.set(own.slots.held, 1),
  },
  look: orbLook,
});
