import { defineLayer, TEXTURE_SIZE, type Gradient } from 'playproof/plugin';
import { colors } from './params';

export const gradient = defineLayer({
  name: 'gradient',
  title: 'Gradient',
  description: 'A smooth blend of colours, from one point to another.',
  params: {
    colors: colors('Evenly spaced, from the first point to the second.', '$surface'),
    shape: {
      type: 'string',
      enum: ['linear', 'radial'],
      default: 'linear',
      description: 'A radial one spreads out from its first point.',
    },
    from: { type: 'point', default: [0, 0], description: 'Where it has its first colour.' },
    to: { type: 'point', default: [640, 640], description: 'Where it reaches its last colour.' },
  },
  example: { colors: ['#ffd9a0', '#d9587b', '#3a2a6e'] },
  draw({ colors, shape, from, to }, { tile }) {
    const stops = colors.length > 1 ? colors : [colors[0], colors[0]];
    const plain: Gradient = { type: 'gradient', shape, from, to, colors: stops };
    if (!tile || shape === 'radial') return plain;
    // To meet itself, it must run there and back a whole number of times along each side.
    const along = [to[0] - from[0], to[1] - from[1]];
    const squared = along[0] * along[0] + along[1] * along[1];
    if (squared === 0) return { ...plain, to: [from[0] + TEXTURE_SIZE / 2, from[1]], reflect: true };
    const cycles = along.map((px) => (px * TEXTURE_SIZE) / (2 * squared));
    const boost = Math.max(1, 1 / Math.max(...cycles.map(Math.abs)));
    const [x, y] = cycles.map((each) => Math.round(each * boost));
    const half = TEXTURE_SIZE / (2 * (x * x + y * y));
    return { ...plain, to: [from[0] + x * half, from[1] + y * half], reflect: true };
  },
});
