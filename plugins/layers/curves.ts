import { colorAt, defineLayer, type Line } from 'playproof/plugin';
import { heading } from './direction';
import { angle, colors, count, EACH_ITS_OWN, lengths, share, spread } from './params';
import { either, scatter } from './strokes/scatter';
import { taper } from './strokes/wobble';

const STEPS = 40;

export const curves = defineLayer({
  name: 'curves',
  title: 'Curves',
  description: 'Broad soft arcs that sweep across the surface.',
  params: {
    count: count('How many arcs.', 5, 200),
    color: colors(EACH_ITS_OWN, '#ffffff'),
    width: lengths('At their widest.', [14, 54], 0.5, 200),
    length: lengths('From tip to tip.', [900, 1200], 20, 1600),
    bend: share('From straight, at 0, to half a circle.', 0.4),
    angle: angle(-25),
    spread: spread(35),
  },
  finish: { opacity: 0.25, soften: 7 },
  example: { opacity: 0.6 },
  draw: (params, context) =>
    scatter(context.random, params.count).map(({ x, y, random }): Line => {
      const [width, length] = [random.between(params.width), random.between(params.length)];
      const start = params.angle + either(random, params.spread);
      const turn = (random.next() < 0.5 ? -180 : 180) * params.bend * random.between([0.5, 1]);
      const half = (side: number): number[][] => {
        let point = [x, y];
        return Array.from({ length: STEPS / 2 }, (_, step) => {
          const [dx, dy] = heading(start + (side * turn * (step + 0.5)) / STEPS);
          return (point = [point[0] + (side * dx * length) / STEPS, point[1] + (side * dy * length) / STEPS]);
        });
      };
      return {
        type: 'line',
        points: [...half(-1).reverse(), [x, y], ...half(1)].flat(),
        width: Array.from(
          { length: STEPS + 1 },
          (_, step) => width * taper(step / STEPS) * taper(step / STEPS),
        ),
        color: colorAt(params.color, random.next()),
      };
    }),
});
