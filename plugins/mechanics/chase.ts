import { defineMechanic, sin, TAU, type Block } from 'playproof/plugin';
import { chaseLook } from '../looks/chase';

/** Below 0 on the first half of its swing, while it aims. A blade with no motion always aims. */
function swingOf(block: Block): number {
  const motion = block.mechanic('motion');
  return motion ? sin(TAU * motion.cycles) : -1;
}

export const chase = defineMechanic({
  name: 'chase',
  title: 'Chasing blade',
  description: 'Follows the player while its motion holds it up, then keeps that aim as it strikes.',
  hint: 'The blade follows you while it is raised, and cannot turn once it falls.',
  params: { type: 'object', properties: {} },
  on: ['spike'],
  reach: 'unchanged',
  slots: { aim: { resolution: 16 } },
  sweep: () => ({ x: Infinity, y: 0 }),
  hooks: {
    arrive: (game, own) => game.set(own.slots.aim, game.x),
    begin(game, blades) {
      for (let i = 0; i < blades.length; i++)
        if (swingOf(blades[i].block) < 0) game.set(blades[i].slots.aim, game.x);
    },
    place(game, { block, slots }) {
      const centred = game.get(slots.aim) + game.w / 2 - block.w / 2;
      block.x = Math.max(0, Math.min(centred, game.window.w - block.w));
    },
    strain: (_game, { block }) => (swingOf(block) < 0 ? 1 + swingOf(block) : 1),
  },
  look: chaseLook,
});
