import { colorAt, defineLayer, fade, sin, TAU, TEXTURE_SIZE, type Line, type Random } from 'playproof/plugin';
import { course, lengthOf } from './direction';
import { angle, colors, count, lengths, number, share } from './params';
import { either } from './strokes/scatter';
import { taper } from './strokes/wobble';

const STEPS = 160;
const STREAKS = 26;

/** A sum of sines that ends where it starts, so that a river meets itself in a tiled theme. */
function undulation(random: Random, sizes: Record<number, number>): (share: number) => number {
  const waves = Object.entries(sizes).map(([turns, size]) => ({
    turns: Number(turns),
    size: size * random.between([0.6, 1]),
    start: random.next(),
  }));
  return (share) =>
    waves.reduce((sum, { turns, size, start }) => sum + size * sin(TAU * (share * turns + start)), 0);
}

export const rivers = defineLayer({
  name: 'rivers',
  title: 'Resin rivers',
  description: 'Sinuous bands of poured resin, from edge to edge. In 3D they are raised and glassy.',
  params: {
    count: count('How many rivers, side by side.', 3, 16),
    color: colors('From the depths to the pale streaks in it.', ['#0a3f73', '#1583b8', '#8fe3ee']),
    bank: colors('Of the dark edge on each side.', '#24140acc'),
    width: lengths('Of each river, on average.', [22, 36], 2, 160),
    spacing: share('From all in one bed, at 0, to spread evenly over the texture.', 0.7),
    meander: number('How far they swing from side to side.', 45, 0, 200, 'px'),
    angle: angle(-20),
  },
  finish: { height: 1.2, roughness: 0.08, metalness: 0 },
  example: { width: [34, 56] },
  draw(params, { random: source, tile }) {
    const way = course(params.angle, tile);
    const [dx, dy] = way.map((share) => share / lengthOf(way));
    const length = TEXTURE_SIZE * (tile ? lengthOf(way) : 1.6);
    const breadth = (params.spacing * TEXTURE_SIZE) / lengthOf(way);
    return Array.from({ length: params.count }, (_, index) => {
      const random = source.fork();
      const lane = ((index + 0.5 + either(random, 0.15)) / params.count - 0.5) * breadth;
      const width = random.between(params.width);
      const swing = undulation(random, { 1: 0.5, 2: 0.7, 3: 0.4, 5: 0.2, 9: 0.06 });
      const swell = undulation(random, { 2: 0.2, 4: 0.22, 7: 0.14, 13: 0.08, 23: 0.04 });
      /** Part of the river, `side` half-widths from its middle. */
      const band = (from: number, to: number, side: (share: number) => number): Line['points'] =>
        Array.from({ length: to - from + 1 }, (_, step) => {
          const share = (from + step) / STEPS;
          const along = (share - 0.5) * length;
          const across =
            lane + swing(share) * params.meander + (side(share) * width * (1 + swell(share))) / 2;
          return [TEXTURE_SIZE / 2 + along * dx - across * dy, TEXTURE_SIZE / 2 + along * dy + across * dx];
        }).flat();
      const points = band(0, STEPS, () => 0);
      const widths = Array.from({ length: STEPS + 1 }, (_, step) => width * (1 + swell(step / STEPS)));
      const body = (share: number, extra: number): Omit<Line, 'color'> => ({
        type: 'line',
        points,
        width: widths.map((px) => px * share + extra),
      });
      const streaks = Array.from({ length: STREAKS }, (): Line => {
        const [from, span] = [Math.floor(random.next() * (STEPS - 12)), 12 + Math.floor(random.next() * 26)];
        const [rest, drift] = [either(random, 0.45), undulation(random, { 4: 0.2, 11: 0.14 })];
        const thickness = width * random.between([0.03, 0.3]);
        return {
          type: 'line',
          points: band(from, from + span, (share) => rest + drift(share)),
          width: Array.from(
            { length: span + 1 },
            (_, step) => thickness * taper(step / span) * taper(step / span),
          ),
          color: fade(colorAt(params.color, random.between([0.2, 1])), 0.35),
        };
      });
      const depths = [0.85, 0.68, 0.5].map((share) => ({
        ...body(share, 0),
        color: fade(colorAt(params.color, 0.5), 0.3),
      }));
      return [
        { ...body(1, 3.5), color: colorAt(params.bank, 0.5) },
        { ...body(1, 0), color: colorAt(params.color, 0.15), form: 'resin' as const },
        ...depths,
        ...streaks,
      ];
    }).flat();
  },
});
