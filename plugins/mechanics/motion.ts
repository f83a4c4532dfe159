import { defineMechanic, sin, TAU } from 'playproof/plugin';
import { motionLook } from '../looks/motion';
import { period, phase } from './cycle-params';

const travel = (title: string, description: string) =>
  ({ type: 'number', default: 0, minimum: -2000, maximum: 2000, unit: 'px', title, description }) as const;

export const motion = defineMechanic({
  name: 'motion',
  title: 'Motion',
  description:
    'Swings to either side of where it rests, on a sine wave, and carries a player who stands on it.',
  hint: 'Moving things keep a steady beat: watch one swing before you go.',
  params: {
    type: 'object',
    properties: {
      dx: travel('Sideways', 'How far it swings to each side.'),
      dy: travel('Up and down', 'How far it swings up and down.'),
      period,
      phase,
    },
  },
  passesToGoal: true,
  reach: 'unchanged',
  cycle: (params) => params,
  sweep: ({ dx, dy }) => ({ x: dx, y: dy }),
  hooks: {
    place(_game, { block, params, cycles }) {
      const swing = sin(TAU * cycles);
      block.x += params.dx * swing;
      block.y += params.dy * swing;
    },
  },
  look: motionLook,
});
