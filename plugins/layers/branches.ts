import { colorAt, defineLayer, shade, type Color, type Line, type Random } from 'playproof/plugin';
import { heading } from './direction';
import { angle, colors, count, EACH_ITS_OWN, lengths, number, spread } from './params';
import { either, scatter } from './strokes/scatter';

interface Limb {
  x: number;
  y: number;
  angle: number;
  length: number;
  width: number;
  color: Color;
  forksLeft: number;
}

const STEPS = 4;

/** `upright` is the angle that all its limbs bend back toward. */
function grow(limb: Limb, random: Random, upright: number, fan: number): Line[] {
  let { x, y, angle } = limb;
  const points = [x, y];
  const curl = either(random, 9);
  for (let step = 0; step < STEPS; step++) {
    angle += curl + (upright - angle) * 0.08;
    const [dx, dy] = heading(angle);
    points.push((x += (dx * limb.length) / STEPS), (y += (dy * limb.length) / STEPS));
  }
  const width = limb.width * 0.82;
  const widths = Array.from(
    { length: STEPS + 1 },
    (_, step) => limb.width + ((width - limb.width) * step) / STEPS,
  );
  const children = (limb.forksLeft > 0 ? [-1, 1] : []).flatMap((side) => {
    const own = random.fork();
    const child = {
      ...{ x, y, width },
      angle: angle + side * fan * own.between([0.5, 1.2]),
      length: limb.length * own.between([0.65, 1.05]),
      color: shade(limb.color, 0.07),
      forksLeft: limb.forksLeft - (own.next() < 0.25 ? 2 : 1),
    };
    return grow(child, own, upright, fan);
  });
  return [{ type: 'line', points, width: widths, color: limb.color }, ...children];
}

export const branches = defineLayer({
  name: 'branches',
  title: 'Branches',
  description: 'Forking growth that pales toward its tips: coral, twigs or frost.',
  params: {
    count: count('How many plants.', 8, 120),
    color: colors(EACH_ITS_OWN, '$trim'),
    size: lengths('From root to tip.', [120, 200], 10, 900),
    width: lengths('At the root.', [6, 10], 0.3, 80),
    forks: count('How many times each forks, at most.', 5, 7),
    fan: number('The angle by which a limb leaves its parent.', 42, 0, 90, '°'),
    angle: angle(-90),
    spread: spread(25),
  },
  finish: { height: 1 },
  example: { color: ['#f2607f', '#ffb08b'], size: [220, 300], width: [16, 20], count: 5 },
  draw: (params, context) =>
    scatter(context.random, params.count).flatMap(({ x, y, random }) => {
      const [size, width] = [random.between(params.size), random.between(params.width)];
      const angle = params.angle + either(random, params.spread);
      const [dx, dy] = heading(angle);
      const trunk = {
        ...{ x: x - (dx * size) / 2, y: y - (dy * size) / 2, angle, width },
        length: size / (1 + params.forks * 0.55),
        color: colorAt(params.color, random.next()),
        forksLeft: params.forks,
      };
      return grow(trunk, random, angle, params.fan);
    }),
});
