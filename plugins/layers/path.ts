import { colorAt, defineLayer, type Mark } from 'playproof/plugin';
import type { Vector } from './direction';
import { colors, number } from './params';

const STEPS = 12;

/** A Catmull-Rom spline, which passes through every point. */
function smoothed(points: readonly Vector[], closed: boolean): number[] {
  const { length } = points;
  const pointAt = (at: number): Vector =>
    points[closed ? (at + length) % length : Math.max(0, Math.min(length - 1, at))];
  return Array.from({ length: (closed ? length : length - 1) * STEPS + 1 }, (_, step) => {
    const [at, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    return [0, 1].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => pointAt(at + offset)[axis]);
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    });
  }).flat();
}

export const path = defineLayer({
  name: 'path',
  title: 'Path',
  description: 'A line or a filled shape through points that you place.',
  params: {
    points: {
      type: 'path',
      default: [
        [120, 440],
        [250, 220],
        [390, 420],
        [520, 200],
      ],
      description: 'In order.',
    },
    color: colors('Of the line.', '$trim'),
    width: number('Of the line. 0 leaves only the fill.', 12, 0, 320, 'px'),
    fill: colors('Of the inside.', 'transparent'),
    smooth: { type: 'boolean', default: true, description: 'Curves through the points, with no corner.' },
    closed: { type: 'boolean', default: false, description: 'Joins the last point to the first.' },
    form: {
      type: 'string',
      enum: ['flat', 'resin', 'tube'],
      default: 'flat',
      description: 'In 3D: painted on; a raised glassy band; or, with some glow, a tube of light.',
    },
  },
  example: { color: '#f2c14e', width: 26 },
  draw({ points: corners, color, width, fill, smooth, closed, form }) {
    const points = smooth ? smoothed(corners, closed) : [...corners, ...(closed ? [corners[0]] : [])].flat();
    const marks: Mark[] = [{ type: 'area', rings: [points], color: colorAt(fill, 0.5) }];
    if (width > 0)
      marks.push({
        type: 'line',
        points,
        width,
        color: colorAt(color, 0.5),
        form: form === 'flat' ? undefined : form,
      });
    return marks;
  },
});
