// A pickup that gives a second jump. It shows `control`, slots of both sorts, and a declared `reach`.
import { defineMechanic, definePlugin, type Shape } from 'playproof/plugin';

const SIZE = { w: 24, h: 24 };
const HEIGHT_ABOVE_STEP = 34;

const SKY = { light: '#1877d6', dark: '#5cc2ff' };
const BOB = { type: 'bob', distance: 2.5, period: 1.8 } as const;

const pickup = defineMechanic({
  name: 'pickup',
  title: 'Double jump',
  description: 'Once it is picked up, the player can jump a second time before landing.',
  hint: 'Pick up the blue badge, then press jump again in mid-air.',
  params: {
    type: 'object',
    properties: {
      speed: {
        type: 'number',
        default: 700,
        minimum: 200,
        maximum: 1400,
        unit: 'px/s',
        description: 'Upward speed at the start of the second jump.',
      },
    },
  },
  block: {
    size: SIZE,
    onStep: (step) => ({ x: step.x + (step.w - SIZE.w) / 2, y: step.y - HEIGHT_ABOVE_STEP, ...SIZE }),
  },
  // What one more jump adds. With this, the builder still refuses a step that two jumps cannot make.
  reach: ({ speed }, { gravity, runSpeed }) => ({
    rise: (speed * speed) / (2 * gravity),
    gap: (2 * speed * runSpeed) / gravity,
  }),
  slots: {
    taken: { resolution: 1 },
    /** The speed of the best pickup so far, or 0. */
    power: { resolution: 1, shared: true },
    /** 1 from the second jump until the next landing. */
    spent: { resolution: 1, shared: true },
  },
  hooks: {
    present: (game, { slots }) => game.get(slots.taken) === 0,
    touch(game, { slots, params }) {
      game.set(slots.taken, 1);
      game.set(slots.power, Math.max(game.get(slots.power), params.speed));
    },
    // Not in `control`: by then, a jump on the first tick after landing has left the ground again.
    begin(game, pickups) {
      if (game.grounded) game.set(pickups[0].slots.spent, 0);
    },
    control(game, pickups) {
      const { power, spent } = pickups[0].slots;
      if (!game.jumpPressed || game.get(power) === 0 || game.get(spent) === 1) return;
      game.launch(game.get(power));
      game.set(spent, 1);
    },
  },
  look({ w, h }) {
    const [x, y, r] = [w / 2, h / 2, Math.min(w, h) / 2];
    const chevron = (tip: number): Shape => ({
      type: 'line',
      points: [x - r * 0.42, tip + r * 0.4, x, tip, x + r * 0.42, tip + r * 0.4],
      stroke: { light: '#fff', dark: '#06294d' },
      strokeWidth: r / 5,
      animation: BOB,
    });
    return {
      shapes: [
        { type: 'disc', x, y, r, fill: SKY, glow: 0.7, animation: BOB },
        chevron(y - r * 0.5),
        chevron(y + r * 0.02),
      ],
    };
  },
});

export default definePlugin({ name: 'double-jump', apiVersion: 1, mechanics: [pickup] });
