import { defineLayer, TEXTURE_SIZE } from 'playproof/plugin';
import { clamp01 } from './fields/profile';
import { voronoi } from './fields/voronoi';
import { colors, count, number, share, warp } from './params';

export const cells = defineLayer({
  name: 'cells',
  title: 'Cells',
  description: 'A Voronoi mosaic: floes, crystals, scales or crazing.',
  params: {
    count: count('About how many cells.', 60, 40000),
    colors: colors('What "style" runs through. A lone colour fades in.', ['#00000066', '#ffffff66']),
    style: {
      type: 'string',
      enum: ['flat', 'domes', 'edges'],
      default: 'flat',
      description: 'One colour for each cell; the last colour at its middle; or the last colour at its edge.',
    },
    gap: number('The bare space between cells. For edges, the width of the line.', 3, 0, 120, 'px'),
    bevel: number('How far in from its edge a flat cell reaches its full height.', 3, 0, 60, 'px'),
    rounding: number('How far the corners are rounded off.', 0, 0, 80, 'px'),
    fill: share('The share of the cells that are there.', 1),
    disorder: share('From a honeycomb, at 0, to cells of any shape.', 1),
    stretch: number('How many times wider than high they are.', 1, 0.1, 10),
    warp: warp(0),
    fray: share('From edges that the warp only bends, at 0, to edges that it makes jagged.', 0.55),
  },
  example: { colors: ['#7fb8d6', '#f2fbff'], gap: 9, rounding: 14, count: 30, height: 2 },
  draw({ colors, style, gap, bevel, fill, ...mosaic }, { random, tile, samples }) {
    const { depths, lots, size } = voronoi(random, samples, { ...mosaic, tile });
    const px = TEXTURE_SIZE / samples;
    const values = new Float32Array(depths.length);
    const isThere = (at: number): boolean => lots[at] >>> 16 < fill * 0x10000;
    if (style === 'edges') {
      // A line thinner than a sample is widened, and paled to match.
      const half = Math.max(gap / 2, px * 1.2);
      const strength = Math.max(gap / 2, 0.1) / half;
      for (let at = 0; at < values.length; at++)
        values[at] = isThere(at) ? clamp01(1 - depths[at] / half) * strength : 0;
      return { type: 'field', samples, values, colors };
    }
    const cover = gap > 0 || fill < 1 || mosaic.rounding > 0 ? new Float32Array(depths.length) : undefined;
    const rise = Math.max(px, style === 'domes' ? size * 0.55 - gap / 2 : bevel);
    const heights = depths;
    for (let at = 0; at < values.length; at++) {
      const inside = depths[at] - gap / 2;
      if (cover) cover[at] = isThere(at) ? clamp01(inside / px + (gap > 0 ? 0.5 : 1)) : 0;
      const below = 1 - clamp01(inside / rise);
      heights[at] = 1 - below * below;
      values[at] = style === 'domes' ? heights[at] : (lots[at] & 0xffff) / 0xffff;
    }
    return { type: 'field', samples, values, cover, heights, colors };
  },
});
