import { defineLayer, TEXTURE_SIZE, type Random, type Range } from 'playproof/plugin';
import { voronoi } from './fields/voronoi';
import { colors, count, lengths, number, share } from './params';
import { scatter } from './strokes/scatter';

/** Its lines are soft, and need no more. */
const MOST_SAMPLES = 400;
/** A pool fades to nothing at this many radii. */
const POOL_REACH = 2;

function poolsOf(random: Random, samples: number, count: number, radii: Range, tile: boolean): Float32Array {
  const pools = new Float32Array(samples * samples);
  const perPx = samples / TEXTURE_SIZE;
  const inside = (at: number): number => (tile ? (at + samples * 8) % samples : at < samples ? at : -1);
  for (const spot of scatter(random.fork(), count)) {
    const reach = spot.random.between(radii) * POOL_REACH * perPx;
    const [midX, midY] = [spot.x * perPx - 0.5, spot.y * perPx - 0.5];
    for (let y = Math.ceil(midY - reach); y < midY + reach; y++)
      for (let x = Math.ceil(midX - reach), row = inside(y); row >= 0 && x < midX + reach; x++) {
        const left = 1 - ((x - midX) * (x - midX) + (y - midY) * (y - midY)) / (reach * reach);
        const at = row * samples + inside(x);
        if (left > 0 && inside(x) >= 0) pools[at] += left * left * left * (1 - pools[at]);
      }
  }
  return pools;
}

export const caustics = defineLayer({
  name: 'caustics',
  title: 'Caustics',
  description: 'Pools of light, and the bright net that ripples throw on a sea floor.',
  params: {
    count: count('How many pools.', 10, 60),
    color: colors('From shade to full light. A lone colour fades in.', '#ffffff'),
    radius: lengths('Of each pool.', [20, 90], 4, 240),
    net: share('From soft pools alone, at 0, to the net alone.', 0.7),
    scale: number("The size of the net's mesh.", 70, 12, 320, 'px'),
  },
  finish: { opacity: 0.6, blend: 'screen' },
  example: { opacity: 1, color: '#bff6ff', scale: 110 },
  draw({ count, color, radius, net, scale }, { random, tile, samples: most }) {
    const samples = Math.min(most, MOST_SAMPLES);
    const values = poolsOf(random, samples, count, radius, tile);
    if (net === 0) return { type: 'field', samples, values, colors: color };
    const across = TEXTURE_SIZE / scale;
    const mesh = { count: across * across, stretch: 1.3, disorder: 1, rounding: scale * 0.22 };
    const { depths } = voronoi(random, samples, { ...mesh, warp: scale * 0.26, fray: 0.2, tile });
    for (let at = 0; at < values.length; at++) {
      const out = Math.max(0, depths[at] / scale + 0.012) / (0.022 + 0.03 * values[at]);
      const lit = (0.4 + 0.6 * values[at]) / (1 + out * Math.sqrt(out));
      values[at] = values[at] * (1 - net) + lit * Math.min(1, net * 1.4);
    }
    return { type: 'field', samples, values, colors: color };
  },
});
