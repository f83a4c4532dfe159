import { colorAt, defineLayer, fade, TEXTURE_SIZE, type Line } from 'playproof/plugin';
import { heading } from './direction';
import { angle, colors, count, EACH_ITS_OWN, lengths, spread } from './params';
import { either, scatter } from './strokes/scatter';

export const stripes = defineLayer({
  name: 'stripes',
  title: 'Stripes',
  description: 'Fine hairlines, as on brushed or scratched metal.',
  params: {
    count: count('How many lines.', 300, 5000),
    color: colors(EACH_ITS_OWN, ['#000000', '#ffffff']),
    width: lengths('Of each line.', [0.4, 1.2], 0.1, 40),
    length: lengths('Of each line.', [200, 640], 2, 1280),
    angle: angle(0),
    spread: spread(0),
  },
  finish: { opacity: 0.3 },
  example: { opacity: 0.8, width: [1, 3] },
  draw: (params, { random: source, tile }) =>
    scatter(source, params.count, 0.2).map(({ x, y, random }): Line => {
      const half = random.between(params.length) / 2;
      const [dx, dy] = heading(params.angle + either(random, params.spread)).map((share) => share * half);
      // Lines come in from outside too, or the edges would be bare.
      const widened = (px: number, reach: number): number =>
        tile ? px : px + Math.abs(reach) * ((2 * px) / TEXTURE_SIZE - 1);
      const [midX, midY] = [widened(x, dx), widened(y, dy)];
      return {
        type: 'line',
        points: [midX - dx, midY - dy, midX + dx, midY + dy],
        width: random.between(params.width),
        color: fade(colorAt(params.color, random.next()), random.between([0.3, 1])),
      };
    }),
});
