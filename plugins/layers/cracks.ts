import { colorAt, defineLayer, type Line, type Random } from 'playproof/plugin';
import { heading } from './direction';
import { angle, colors, count, EACH_ITS_OWN, lengths, share, spread } from './params';
import { either, scatter } from './strokes/scatter';

interface Start {
  x: number;
  y: number;
  angle: number;
  length: number;
  width: number;
  generation: number;
}

interface Walk {
  points: number[];
  widths: number[];
}

const STEP_PX = 7;
const GENERATIONS = 3;

function walk(start: Start, random: Random, jag: number, branching: number): Walk[] {
  const steps = Math.max(2, Math.round(start.length / STEP_PX));
  let { x, y, angle } = start;
  const own: Walk = { points: [x, y], widths: [start.generation === 0 ? start.width * 0.3 : start.width] };
  const walks = [own];
  for (let step = 1; step <= steps; step++) {
    const isKink = random.next() < 0.2;
    angle += either(random, isKink ? 6 + jag * 55 : 7) + (start.angle - angle) * 0.12;
    const [dx, dy] = heading(angle + either(random, jag * 45));
    const stride = STEP_PX * random.between([0.5, 1.5]);
    [x, y] = [x + dx * stride, y + dy * stride];
    const opening = start.generation === 0 ? Math.min(1, 0.3 + (step * 4) / steps) : 1;
    const width = start.width * opening * Math.sqrt(1.04 - step / steps) * (1 + either(random, jag * 0.5));
    own.points.push(x, y);
    own.widths.push(width);
    const fork = random.fork();
    if (start.generation >= GENERATIONS || fork.next() * steps >= branching * 4) continue;
    const child = {
      ...{ x, y, width: width * 0.75, generation: start.generation + 1 },
      angle: angle + (fork.next() < 0.5 ? -1 : 1) * fork.between([25, 65]),
      length: (steps - step * 0.7) * STEP_PX * fork.between([0.35, 0.75]),
    };
    walks.push(...walk(child, fork, jag, branching));
  }
  return walks;
}

export const cracks = defineLayer({
  name: 'cracks',
  title: 'Cracks',
  description: 'Branching fractures. Bright ones glow, with a halo in 2D and as tubes of light in 3D.',
  params: {
    count: count('How many cracks.', 26, 400),
    color: colors(EACH_ITS_OWN, '#0c0a09'),
    core: colors('Of a narrow line down the middle, on the same path.', 'transparent'),
    width: lengths('At their widest.', [1.5, 3.5], 0.1, 40),
    length: lengths('Without their branches.', [70, 230], 10, 900),
    jag: share('From smooth, as a twig, to jagged.', 0.6),
    branching: share('How often they fork.', 0.45),
    angle: angle(0),
    spread: spread(180),
  },
  finish: { height: -1.5, glow: 0.5 },
  example: { color: '#ff5a1f', core: '#ffe08a', width: [4, 8], count: 14, glow: 1 },
  draw(params, context) {
    const all = scatter(context.random, params.count).flatMap(({ x, y, random }) => {
      const [length, width] = [random.between(params.length), random.between(params.width)];
      const angle = params.angle + either(random, params.spread);
      const [lot, [dx, dy]] = [random.next(), heading(angle)];
      const start = {
        x: x - (dx * length) / 2,
        y: y - (dy * length) / 2,
        angle,
        length,
        width,
        generation: 0,
      };
      return walk(start, random, params.jag, params.branching).map((each) => ({ ...each, lot }));
    });
    const lines = (stops: typeof params.color, share: number, form?: 'tube'): Line[] =>
      all.map(({ points, widths, lot }) => {
        return {
          type: 'line',
          points,
          width: widths.map((px) => px * share),
          color: colorAt(stops, lot),
          form,
        };
      });
    const hasCore = params.core.some((color) => color[3] > 0);
    return [...lines(params.color, 1, 'tube'), ...(hasCore ? lines(params.core, 0.4) : [])];
  },
});
