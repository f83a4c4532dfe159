import { defineMechanic } from 'playproof/plugin';
import { crumbleLook } from '../looks/crumble';

export const crumble = defineMechanic({
  name: 'crumble',
  title: 'Crumble',
  description:
    'Goes for good shortly after the first landing, or as soon as the player lands on another like it.',
  hint: 'Cracked platforms give way: keep moving.',
  params: {
    type: 'object',
    properties: {
      delay: {
        type: 'number',
        default: 0.45,
        minimum: 0.05,
        maximum: 30,
        unit: 's',
        description: 'How long it holds after the first landing.',
      },
    },
  },
  on: ['solid'],
  reach: 'unchanged',
  slots: {
    gone: { resolution: 1 },
    /** The rank of the one platform that is giving way, plus 1. */
    shaking: { resolution: 1, shared: true },
    sinceLanding: { resolution: 0.1, shared: true, timer: true },
  },
  hooks: {
    begin(game, platforms) {
      const { shaking, sinceLanding } = platforms[0].slots;
      if (game.get(shaking) === 0) return;
      const { params, slots } = platforms[game.get(shaking) - 1];
      if (game.elapsed(sinceLanding) < params.delay) return;
      game.set(slots.gone, 1);
      game.set(shaking, 0);
      game.set(sinceLanding, 0);
    },
    present: (game, { slots }) => game.get(slots.gone) === 0,
    land(game, { slots, rank, peers }) {
      const shaking = game.get(slots.shaking);
      if (shaking === rank + 1) return;
      if (shaking !== 0) game.set(peers[shaking - 1].slots.gone, 1);
      game.set(slots.shaking, rank + 1);
      game.start(slots.sinceLanding);
    },
    strain: (game, { slots, rank, params }) =>
      game.get(slots.shaking) === rank + 1 ? game.elapsed(slots.sinceLanding) / params.delay : 0,
  },
  look: crumbleLook,
});
