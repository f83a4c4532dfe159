import { defineMechanic, sin, TAU, type Block } from 'playproof/plugin';
import { chaseLook } from '../looks/chase';

/** Below 0 on the first half of its swing, while it aims. A blade with no motion always aims. */
function swingOf(block: Block): number {
  const motion = block.mechanic('motion');
  return motion ? sin(TAU * motion.cycles) : -1;
}

function isAiming(block: Block): boolean {
  const cycles = block.mechanic('motion')?.cycles ?? 0.75;
  const share = cycles - Math.floor(cycles);
  // This runs on every tick, so the sine is asked only where rounding could tip its sign.
  return share > 0.501 && share < 0.999 ? true : share > 0.001 && share < 0.499 ? false : swingOf(block) < 0;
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
        if (isAiming(blades[i].block)) game.set(blades[i].slots.aim, game.x);
    },
    place(game, { block, slots }) {
      const centred = game.get(slots.aim) + game.w / 2 - block.w / 2;
      block.x = Math.max(0, Math.min(centred, game.window.w - block.w));
    },
    strain: (_game, { block }) => (swingOf(block) < 0 ? 1 + swingOf(block) : 1),
  },
  look: chaseLook,
});
