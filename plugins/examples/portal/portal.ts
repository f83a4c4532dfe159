// A pair of portals. It shows a block of its own, one attachment finding another, and a slot shared by all.
import { cos, defineMechanic, definePlugin, sin, TAU } from 'playproof/plugin';
import type { Block, Game, Shape } from 'playproof/plugin';

const SIZE = { w: 30, h: 48 };

/** Each pair also has its own number of sparks, so that colour is not all that tells them apart. */
const PAIRS = {
  violet: { rim: { light: '#7c3aed', dark: '#b794ff' }, depth: '#2a1065', sparks: 1 },
  teal: { rim: { light: '#0b8f85', dark: '#4fe3d0' }, depth: '#06393a', sparks: 2 },
  amber: { rim: { light: '#d06f00', dark: '#ffc14d' }, depth: '#4a2205', sparks: 3 },
};

const isInside = (game: Game, { x, y, w, h }: Block): boolean =>
  game.x < x + w && game.x + game.w > x && game.y < y + h && game.y + game.h > y;

function oval(w: number, h: number, scale: number): number[] {
  const angles = Array.from({ length: 32 }, (_, corner) => (TAU * corner) / 32);
  return angles.flatMap((angle) => [(w / 2) * (1 + scale * cos(angle)), (h / 2) * (1 + scale * sin(angle))]);
}

const gate = defineMechanic({
  name: 'gate',
  title: 'Portal',
  description: 'Sends the player to the next portal of its pair, at the same speed. Alone, it does nothing.',
  hint: 'Step into a portal to come out of its twin.',
  params: {
    type: 'object',
    properties: {
      pair: {
        type: 'string',
        enum: ['violet', 'teal', 'amber'],
        default: 'violet',
        description: 'Portals of one colour lead to each other.',
      },
    },
  },
  block: {
    size: SIZE,
    onStep: (step) => ({ x: step.x + (step.w - SIZE.w) / 2, y: step.y - SIZE.h, ...SIZE }),
  },
  // There is no `reach`: a portal can take the player anywhere, and that is what leaving it out says.
  slots: {
    /** The rank of the portal that the player came out of, plus 1, until it has stepped clear. */
    exit: { resolution: 1, shared: true },
  },
  hooks: {
    begin(game, portals) {
      const { exit } = portals[0].slots;
      if (game.get(exit) === 0) return;
      const { block } = portals[game.get(exit) - 1];
      if (!game.locate(block) || !isInside(game, block)) game.set(exit, 0);
    },
    touch(game, { params, slots, peers, rank }) {
      if (game.get(slots.exit) !== 0) return;
      for (let ahead = 1; ahead < peers.length; ahead++) {
        const twin = peers[(rank + ahead) % peers.length];
        if (twin.params.pair !== params.pair || !game.locate(twin.block)) continue;
        const { x, y, w, h } = twin.block;
        game.teleport(x + (w - game.w) / 2, y + h - game.h);
        game.set(slots.exit, twin.rank + 1);
        return;
      }
    },
  },
  look({ w, h }, { pair }) {
    const { rim, depth, sparks } = PAIRS[pair];
    const ripples = [0.66, 0.46].map((scale, ring): Shape => ({
      type: 'polygon',
      points: oval(w, h, scale),
      stroke: rim,
      strokeWidth: 1.5,
      animation: { type: 'pulse', low: 0.15, period: 1.6, phase: ring / 3 },
    }));
    const marks = Array.from({ length: sparks }, (_, spark): Shape => ({
      type: 'disc',
      x: w / 2,
      y: h / 2 + (spark - (sparks - 1) / 2) * 6,
      r: 2,
      fill: '#fff',
      glow: 1,
    }));
    return {
      shapes: [
        { type: 'polygon', points: oval(w, h, 1), fill: rim, glow: 0.8 },
        { type: 'polygon', points: oval(w, h, 0.84), fill: depth },
        ...ripples,
        ...marks,
      ],
    };
  },
});

export default definePlugin({ name: 'portal', apiVersion: 1, mechanics: [gate] });
