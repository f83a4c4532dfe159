import { TEXTURE_SIZE, type Random } from 'playproof/plugin';
import { hashCell, seedFrom } from './lattice';
import { warpRows } from './swirl';

export interface Mosaic {
  count: number;
  stretch: number;
  /** From 0, a honeycomb, to 1. */
  disorder: number;
  /** How far corners are rounded off, in px. */
  rounding: number;
  warp: number;
  /** From 0, where the warp only bends the edges, to 1. */
  fray: number;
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
  const { count, stretch, disorder, rounding, warp, fray, tile } = mosaic;
  const columns = Math.max(1, Math.round(Math.sqrt(count / stretch)));
  // Odd rows are offset, so an odd number of them could not wrap.
  const rows = 2 * Math.max(1, Math.round(count / columns / 2));
  const [cellW, cellH] = [TEXTURE_SIZE / columns, TEXTURE_SIZE / rows];
  const seed = seedFrom(random);
  const swirling = {
    scale: Math.max(cellH, warp * 3),
    octaves: 1 + Math.ceil(fray * 5),
    gain: fray * 0.8,
    tile,
  };
  const [pushX, pushY] = warpRows(random, samples, swirling, warp > 0);

  // The grid has a border of wrapped sites. Each holds x, y and a handicap that varies the cells' sizes.
  const stride = columns + 2;
  const sites = new Float64Array(stride * (rows + 2) * 3);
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

  const cells = { depths: new Float32Array(samples * samples), lots: new Int32Array(samples * samples) };
  const grid = { sites, siteLots, columns, rows, rounding, warp };
  for (let y = 0; y < samples; y++) measureRow(grid, y, pushX.at(y), pushY.at(y), cells.depths, cells.lots);
  return { ...cells, size: Math.min(cellW, cellH) };
}

interface Grid {
  sites: Float64Array;
  siteLots: Int32Array;
  columns: number;
  rows: number;
  rounding: number;
  warp: number;
}

function measureRow(
  grid: Grid,
  y: number,
  pushX: Float64Array,
  pushY: Float64Array,
  depths: Float32Array,
  lots: Int32Array,
): void {
  const { sites, siteLots, columns, rows, rounding } = grid;
  const samples = pushX.length;
  const stride = ((columns + 2) * 3) | 0;
  const [perPxX, perPxY, perSample, push] = [
    columns / TEXTURE_SIZE,
    rows / TEXTURE_SIZE,
    TEXTURE_SIZE / samples,
    grid.warp / 2,
  ];
  for (let x = 0, at = y * samples; x < samples; x++, at++) {
    let u = ((x + 0.5) * perSample + pushX[x] * push) * perPxX;
    let v = ((y + 0.5) * perSample + pushY[x] * push) * perPxY;
    if (u < 0 || u >= columns) u -= Math.floor(u / columns) * columns;
    if (v < 0 || v >= rows) v -= Math.floor(v / rows) * rows;
    // The three nearest sites, in order. Destructuring here would allocate.
    let first = 0;
    let second = 0;
    let third = 0;
    let nearest = 99.5;
    let next = 99.5;
    let last = 99.5;
    for (let start = (v | 0) * stride + (u | 0) * 3, end = start + stride * 3; start < end; start += stride)
      for (let site = start; site < start + 9; site += 3) {
        const du = sites[site] - u;
        const dv = sites[site + 1] - v;
        const distance = du * du + dv * dv + sites[site + 2];
        if (distance >= last) continue;
        last = distance < next ? next : distance;
        third = distance < next ? second : site;
        if (distance >= next) continue;
        next = distance < nearest ? nearest : distance;
        second = distance < nearest ? first : site;
        if (distance >= nearest) continue;
        nearest = distance;
        first = site;
      }
    const near = (next - nearest) / apart(sites, first, second, perPxX, perPxY);
    const far = (last - nearest) / apart(sites, first, third, perPxX, perPxY);
    const overlap = rounding - Math.abs(near - far);
    depths[at] = (near < far ? near : far) - (overlap > 0 ? (overlap * overlap) / (4 * rounding) : 0);
    lots[at] = siteLots[(first / 3) | 0];
  }
}

/** How fast the difference of two sites' squared distances grows, for each px away from their border. */
function apart(sites: Float64Array, one: number, other: number, perPxX: number, perPxY: number): number {
  const x = (sites[one] - sites[other]) * perPxX;
  const y = (sites[one + 1] - sites[other + 1]) * perPxY;
  return 2 * Math.sqrt(x * x + y * y);
}
