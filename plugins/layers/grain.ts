import { defineLayer, TEXTURE_SIZE, type Random } from 'playproof/plugin';
import { course, lengthOf, type Vector } from './direction';
import { smooth, tabulate } from './fields/profile';
import { stretchedNoise } from './fields/stretched-noise';
import { angle, colors, count, number, share } from './params';
import { scatter } from './strokes/scatter';

/** Rings swell round each knot, and close into eyes at its heart. */
function addKnots(
  phases: Float32Array,
  samples: number,
  random: Random,
  knots: number,
  way: Vector,
  tile: boolean,
): void {
  const px = TEXTURE_SIZE / samples;
  const inside = (at: number): number => (tile ? (at + samples) % samples : at < samples ? at : -1);
  for (const spot of scatter(random, knots)) {
    const [radius, rings] = [spot.random.between([45, 80]), spot.random.between([4, 7])];
    const reach = (radius * 2.4) / px;
    for (let y = Math.ceil(spot.y / px - reach); y < spot.y / px + reach; y++)
      for (
        let x = Math.ceil(spot.x / px - reach), row = inside(y);
        row >= 0 && x < spot.x / px + reach;
        x++
      ) {
        const [dx, dy] = [((x + 0.5) * px - spot.x) / radius, ((y + 0.5) * px - spot.y) / radius];
        const [along, across] = [(dx * way[0] + dy * way[1]) / 2.4, dy * way[0] - dx * way[1]];
        const left = 1 - Math.sqrt(along * along + across * across);
        if (left > 0 && inside(x) >= 0) phases[row * samples + inside(x)] += rings * left * left * left;
      }
  }
}

/** Pale spring wood darkens through the year, and ends at once. */
const season = (phase: number): number =>
  phase < 0.88 ? smooth(phase / 0.88) * phase : 0.88 * smooth((1 - phase) / 0.12);

export const grain = defineLayer({
  name: 'grain',
  title: 'Wood grain',
  description: 'The growth rings, knots and fibres of a sawn plank.',
  params: {
    count: count('How many rings cross the texture.', 30, 200),
    colors: colors('From spring wood to the dark line of each year. A lone colour fades in.', '#3d2008'),
    figure: share('From straight grain, at 0, to wide arches.', 0.5),
    knots: { ...number('How many knots.', 2, 0, 20), type: 'integer' },
    fibre: share('How much the fine fibres show.', 0.5),
    angle: angle(0),
  },
  finish: { opacity: 0.7, height: -0.4 },
  example: { colors: ['#e2b474', '#b57a3e', '#5e3515'], opacity: 1, count: 18 },
  draw({ count, colors, figure, knots, fibre, angle }, { random, tile, samples }) {
    const way = course(angle, tile);
    const length = lengthOf(way);
    const plank = { angle, warp: 0, tile };
    const arches = { ...plank, scale: 190, octaves: 5, gain: 0.34, stretch: 5 };
    const values = stretchedNoise(random, samples, arches, { mean: 0, deviation: figure * count * 0.2 });
    const threads = { ...plank, scale: 4, octaves: 2, gain: 0.9, stretch: 14 };
    const fibres = stretchedNoise(random, samples, threads, { mean: 0, deviation: fibre * 0.22 });
    for (let at = 0; at < values.length; at++) values[at] += fibres[at];
    addKnots(values, samples, random, knots, [way[0] / length, way[1] / length], tile);
    const rings = tile ? Math.max(1, Math.round(count / length)) : count;
    const slope = [-way[1] * rings, way[0] * rings] as const;
    return { type: 'field', samples, values, profile: tabulate(1024, season), slope, colors };
  },
});
