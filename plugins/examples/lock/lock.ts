// A key and a door. It shows two mechanics that work together, and the promise that neither adds reach.
import { defineMechanic, definePlugin, type Game, type Shape } from 'playproof/plugin';

const KEY_SIZE = { w: 30, h: 16 };
const HEIGHT_ABOVE_STEP = 28;

/** Each also has its own number of teeth and keyholes, so that colour is not all that tells them apart. */
const METALS = {
  gold: { color: { light: '#d99a06', dark: '#ffcf4a' }, door: '#7a4a1e', teeth: 1 },
  silver: { color: { light: '#8496ad', dark: '#dbe6f5' }, door: '#39465c', teeth: 2 },
  copper: { color: { light: '#d9622b', dark: '#ff9a66' }, door: '#24564f', teeth: 3 },
};

type Metal = keyof typeof METALS;

const params = {
  type: 'object',
  properties: {
    metal: {
      type: 'string',
      enum: ['gold', 'silver', 'copper'],
      default: 'gold',
      description: 'A key opens every door of its metal.',
    },
  },
} as const;

const key = defineMechanic({
  name: 'key',
  title: 'Key',
  description: 'Opens every door of its metal, as soon as it is picked up.',
  hint: 'A key opens the doors of its metal.',
  params,
  block: {
    size: KEY_SIZE,
    onStep: (step) => ({ x: step.x + (step.w - KEY_SIZE.w) / 2, y: step.y - HEIGHT_ABOVE_STEP, ...KEY_SIZE }),
  },
  // The solver's bounds already allow for any block that comes and goes.
  reach: 'unchanged',
  slots: { held: { resolution: 1 } },
  hooks: {
    present: (game, { slots }) => game.get(slots.held) === 0,
    touch: (game, { slots }) => game.set(slots.held, 1),
  },
  look({ w, h }, { metal }) {
    const { color, door, teeth } = METALS[metal];
    const r = Math.min(w / 4, h / 2);
    const style = { fill: color, glow: 0.5, animation: { type: 'bob', distance: 2, period: 2 } } as const;
    const bits = Array.from({ length: teeth }, (_, tooth): Shape => {
      return { type: 'rect', x: w - 3 - tooth * 4.5, y: h / 2, w: 3, h: r * 0.9, ...style };
    });
    return {
      shapes: [
        { type: 'rect', x: r, y: h / 2 - 2, w: w - r, h: 4, radius: 1, ...style },
        ...bits,
        { type: 'disc', x: r, y: h / 2, r, ...style },
        { type: 'disc', x: r, y: h / 2, r: r * 0.42, fill: door, animation: style.animation },
      ],
    };
  },
});

function holdsKey(game: Game, metal: Metal): boolean {
  for (const { params, slots } of game.attachmentsOf<{ metal: Metal }, 'held'>('lock/key'))
    if (params.metal === metal && game.get(slots.held) === 1) return true;
  return false;
}

const door = defineMechanic({
  name: 'door',
  title: 'Locked door',
  description: 'Makes a solid block go for good once the player holds a key of its metal.',
  hint: 'A door stands until you find its key.',
  params,
  on: ['solid'],
  reach: 'unchanged',
  hooks: { present: (game, own) => !holdsKey(game, own.params.metal) },
  look({ w, h }, { metal }) {
    const { color, door, teeth } = METALS[metal];
    const r = Math.min(w, h, 22) * 0.36;
    const keyholes = Array.from({ length: teeth }, (_, hole): Shape[] => {
      const offset = (hole - (teeth - 1) / 2) * r * 2.5;
      const [x, y] = w > h ? [w / 2 + offset, h / 2] : [w / 2, h / 2 + offset];
      return [
        { type: 'disc', x, y, r, fill: color, glow: 0.4 },
        { type: 'disc', x, y: y - r * 0.2, r: r * 0.32, fill: door },
        { type: 'rect', x: x - r * 0.14, y, w: r * 0.28, h: r * 0.6, fill: door },
      ];
    });
    const rim: Shape = {
      type: 'rect',
      x: 1,
      y: 1,
      w: w - 2,
      h: h - 2,
      radius: 3,
      stroke: color,
      strokeWidth: 2,
    };
    return { material: { color: door, roughness: 0.6 }, shapes: [rim, ...keyholes.flat()] };
  },
});

export default definePlugin({ name: 'lock', apiVersion: 1, mechanics: [key, door] });
