// A mechanic: hooks that the engine calls as it plays, and a look.
// The player, rewind and the solver all run these same hooks.
// A level uses this one as a key on a step: { "my-mechanic/trampoline": true }.
import { defineMechanic, definePlugin, type Shape } from 'playproof/plugin';

/** The bounce from which it throws no harder. */
const BEST_BOUNCE = 3;
const MAT = { light: '#0d9488', dark: '#2dd4bf' };
const FRAME = { light: '#475569', dark: '#94a3b8' };

const trampoline = defineMechanic({
  name: 'trampoline',
  title: 'Trampoline',
  description: 'Throws the player higher with each bounce. Mark the next step "assisted".',
  hint: 'Hold jump and keep bouncing: the third bounce is the highest.',
  on: ['solid'],

  // The form, the validation and the type of `params` below all come from this.
  params: {
    type: 'object',
    properties: {
      speed: {
        type: 'number',
        default: 760,
        minimum: 200,
        maximum: 1400,
        unit: 'px/s',
        description: 'Upward speed after the first bounce.',
      },
      gain: {
        type: 'number',
        default: 160,
        minimum: 0,
        maximum: 400,
        unit: 'px/s',
        description: 'What each further bounce adds.',
      },
    },
  },

  // All that it remembers goes in slots, which start at 0.
  // Rewind and the solver restore slots, and not variables.
  slots: { bounces: { resolution: 1 } },

  hooks: {
    // Others are `touch`, `push`, `carry`, `place` and `present`: completion lists them all.
    land(game, { params, slots }) {
      if (game.fallSpeed < 120) return;
      const bounce = Math.min(game.get(slots.bounces) + 1, BEST_BOUNCE);
      game.set(slots.bounces, bounce);
      game.launch(params.speed + params.gain * (bounce - 1));
    },
    // From 0 to 1. It lights the shapes whose animation is `warn`.
    strain: (game, { slots }) => game.get(slots.bounces) / BEST_BOUNCE,
  },

  // A promise to the solver: the most that it can do for the player. If in doubt, leave it out.
  reach: ({ speed, gain }) => ({ launch: speed + gain * (BEST_BOUNCE - 1) }),

  // In px from the block's top left corner. They are painted in 2D, and extruded in 3D.
  look({ w, h }) {
    const leg = (x: number): Shape => ({ type: 'rect', x, y: 3, w: 5, h: h - 3, fill: FRAME, form: 'solid' });
    const arrow = (y: number): Shape => ({
      type: 'line',
      points: [w / 2 - 7, y + 5, w / 2, y, w / 2 + 7, y + 5],
      stroke: MAT,
      strokeWidth: 2.5,
      animation: { type: 'warn', low: 0.4 },
    });
    return {
      material: { color: FRAME, opacity: 0.2 },
      shapes: [
        leg(4),
        leg(w - 9),
        { type: 'rect', x: 0, y: 0, w, h: 6, radius: 3, fill: MAT, glow: 0.4, form: 'solid' },
        ...[-12, -20, -28].map(arrow),
      ],
    };
  },
});

export default definePlugin({ name: 'my-mechanic', apiVersion: 1, mechanics: [trampoline] });
