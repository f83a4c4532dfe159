import { defineMechanic } from 'playproof/plugin';
import { spikeLook } from '../looks/spike';

export const spike = defineMechanic({
  name: 'spike',
  title: 'Spikes',
  description: 'Kills at a touch. A tall one with a motion is a blade.',
  hint: 'Spikes and blades kill at a touch.',
  params: { type: 'object', properties: {} },
  block: { size: { w: 96, h: 16 } },
  reach: 'unchanged',
  deadly: true,
  hooks: { touch: (game) => game.kill() },
  look: spikeLook,
});
