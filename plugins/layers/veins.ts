import { colorAt, defineLayer, fade, type Color, type Line, type Random } from 'playproof/plugin';
import { heading } from './direction';
import { angle, colors, count, EACH_ITS_OWN, lengths, share, spread } from './params';
import { either, scatter } from './strokes/scatter';
import { taper, wobble } from './strokes/wobble';

interface Vein {
  x: number;
  y: number;
  angle: number;
  length: number;
  width: number;
  color: Color;
  generation: number;
}

const MOST_BRANCHES = 5;

function grow(vein: Vein, random: Random, wander: number, branching: number): Line[] {
  const { length, generation } = vein;
  const depth = 7 - generation;
  const [sideways, onward, swelling] = [0.6, 0.6, 0.75].map((gain) => wobble(random, depth, gain));
  const [dx, dy] = heading(vein.angle);
  const last = sideways.length - 1;
  const points = sideways.flatMap((offset, at) => {
    const [along, across] = [
      (at / last + onward[at] * wander * 0.06) * length,
      offset * wander * 0.25 * length,
    ];
    return [vein.x + along * dx - across * dy, vein.y + along * dy + across * dx];
  });
  const width = swelling.map((swell, at) => {
    const fullness = generation === 0 ? taper(at / last) : 1 - at / last;
    return vein.width * fullness * Math.max(0.2, Math.min(1.8, 0.85 + swell * 0.8));
  });
  const lines: Line[] = [{ type: 'line', points, width, color: vein.color }];
  for (let branch = 0; generation < 2 && branch < MOST_BRANCHES; branch++) {
    const own = random.fork();
    if (own.next() >= branching / (generation + 1)) continue;
    const at = Math.floor(own.between([0.1, 0.9]) * last);
    const child = {
      x: points[at * 2],
      y: points[at * 2 + 1],
      angle: vein.angle + (own.next() < 0.5 ? -1 : 1) * own.between([18, 60]) + (own.next() < 0.3 ? 180 : 0),
      length: length * own.between([0.15, 0.45]),
      width: Math.min(width[at], vein.width * 0.7),
      color: vein.color,
      generation: generation + 1,
    };
    lines.push(...grow(child, own, wander, branching));
  }
  return lines;
}

export const veins = defineLayer({
  name: 'veins',
  title: 'Veins',
  description: 'Wandering lines that swell, thin and fork, as in marble.',
  params: {
    count: count('How many main veins.', 8, 200),
    color: colors(EACH_ITS_OWN, '#ffffff'),
    width: lengths('Of a main vein.', [0.6, 3.5], 0.1, 60),
    length: lengths('Of a main vein.', [400, 900], 20, 1600),
    wander: { ...share('How restless their course is.', 0.5), title: 'Waviness' },
    branching: share('How often they fork.', 0.5),
    fading: share('How faint the faintest are.', 0.4),
    angle: angle(35),
    spread: spread(30),
  },
  example: { width: [2, 7] },
  draw: (params, context) =>
    scatter(context.random, params.count).flatMap(({ x, y, random }) => {
      const [length, width] = [random.between(params.length), random.between(params.width)];
      const angle = params.angle + either(random, params.spread);
      const color = fade(colorAt(params.color, random.next()), 1 - params.fading * random.next());
      const [dx, dy] = heading(angle);
      const vein = {
        x: x - (dx * length) / 2,
        y: y - (dy * length) / 2,
        angle,
        length,
        width,
        color,
        generation: 0,
      };
      return grow(vein, random, params.wander, params.branching);
    }),
});
