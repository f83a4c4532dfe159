import { TEXTURE_SIZE, type Random } from 'playproof/plugin';
import { hashCell, seedFrom } from './lattice';
import { warpPlanes } from './swirl';

export interface Mosaic {
  count: number;
  stretch: number;
  /** From 0, a honeycomb, to 1. */
  disorder: number;
  /** How far corners are rounded off, in px. */
  rounding: number;
  warp: number;
  /** Of the warp: few bend the edges, and many fray them. */
  warpOctaves: number;
  tile: boolean;
}

export interface Cells {
  /** From each sample to the edge of its cell, in px. Negative in a rounded corner. */
  depths: Float32Array;
  /** Random bits, the same throughout a cell. */
  lots: Int32Array;
  /** The side of a typical cell, in px. */
  size: number;
}

/** Each sample looks at the sites of its own square of a grid, and of the eight round it. */
export function voronoi(random: Random, samples: number, mosaic: Mosaic): Cells {
  const { count, stretch, disorder, rounding, warp, tile } = mosaic;
  const columns = Math.max(1, Math.round(Math.sqrt(count / stretch)));
  // Odd rows are offset, so an odd number of them could not wrap.
  const rows = 2 * Math.max(1, Math.round(count / columns / 2));
  const [cellW, cellH] = [TEXTURE_SIZE / columns, TEXTURE_SIZE / rows];
  const seed = seedFrom(random);
  const swirling = { scale: Math.max(cellH, warp * 3), octaves: mosaic.warpOctaves, tile };
  const [pushX, pushY] = warpPlanes(random, samples, swirling, warp > 0);

  // The grid has a border of wrapped sites. Each holds x, y and a handicap that varies the cells' sizes.
  const stride = columns + 2;
  const sites = new Float32Array(stride * (rows + 2) * 3);
  const siteLots = new Int32Array(stride * (rows + 2));
  for (let row = -1, site = 0; row <= rows; row++)
    for (let column = -1; column <= columns; column++, site++) {
      const bits = hashCell(seed, (column + columns) % columns, (row + rows) % rows);
      const ordered = row & 1 ? 0.75 : 0.25;
      sites[site * 3] = column + ordered + (0.08 + ((bits & 255) / 255) * 0.84 - ordered) * disorder;
      sites[site * 3 + 1] = row + 0.5 + (((bits >> 8) & 255) / 255 - 0.5) * 0.84 * disorder;
      sites[site * 3 + 2] = (((bits >> 16) & 255) / 255) * 0.3 * disorder;
      siteLots[site] = hashCell(bits, 1, 1);
    }

  const [depths, lots] = [new Float32Array(samples * samples), new Int32Array(samples * samples)];
  const [pushU, pushV] = [warp / 2 / cellW, warp / 2 / cellH];
  for (let y = 0, at = 0; y < samples; y++)
    for (let x = 0; x < samples; x++, at++) {
      let u = ((x + 0.5) * columns) / samples + (pushX ? pushX[at] * pushU : 0);
      let v = ((y + 0.5) * rows) / samples + (pushY ? pushY[at] * pushV : 0);
      if (u < 0 || u >= columns) u -= Math.floor(u / columns) * columns;
      if (v < 0 || v >= rows) v -= Math.floor(v / rows) * rows;
      let [first, second, third] = [0, 0, 0];
      let [nearest, next, last] = [99, 99, 99];
      for (
        let start = ((v | 0) * stride + (u | 0)) * 3, end = start + stride * 9;
        start < end;
        start += stride * 3
      )
        for (let site = start; site < start + 9; site += 3) {
          const du = sites[site] - u;
          const dv = sites[site + 1] - v;
          const distance = du * du + dv * dv + sites[site + 2];
          if (distance >= last) continue;
          if (distance >= next) {
            last = distance;
            third = site;
            continue;
          }
          last = next;
          third = second;
          next = distance < nearest ? nearest : distance;
          second = distance < nearest ? first : site;
          if (distance >= nearest) continue;
          nearest = distance;
          first = site;
        }
      const near = (next - nearest) / apart(sites, first, second, cellW, cellH);
      const far = (last - nearest) / apart(sites, first, third, cellW, cellH);
      const overlap = rounding - Math.abs(near - far);
      depths[at] = (near < far ? near : far) - (overlap > 0 ? (overlap * overlap) / (4 * rounding) : 0);
      lots[at] = siteLots[first / 3];
    }
  return { depths, lots, size: Math.min(cellW, cellH) };
}

/** How fast the difference of two sites' squared distances grows, for each px away from their border. */
function apart(sites: Float32Array, one: number, other: number, cellW: number, cellH: number): number {
  const x = (sites[one] - sites[other]) / cellW;
  const y = (sites[one + 1] - sites[other + 1]) / cellH;
  return 2 * Math.sqrt(x * x + y * y);
}
