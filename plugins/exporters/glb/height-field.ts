import { TEXTURE_SIZE } from 'playproof/plugin';
import type { Textured } from './materials';
import { clamp } from './mesh';

/** At a point of the theme's texture, in its px. */
export type HeightField = (x: number, y: number) => number;

/**
 * The theme's relief about its mean, as far as vertices `spacing` px apart can follow it. What is finer is in the
 * normal map. That holds the coarse slopes too, so a mesh keeps the normals of its shape before it was raised.
 */
export function heightField({ height, size }: Textured, spacing: number, wraps: boolean): HeightField {
  const side = clamp(Math.round(TEXTURE_SIZE / spacing), 1, size);
  const [sums, counts] = [0, 1].map(() => new Float64Array(side * side));
  const cells = new Int32Array(size).map((_, at) => (at * side) / size);
  let total = 0;
  for (let y = 0, at = 0; y < size; y++)
    for (let x = 0; x < size; x++, at++) {
      sums[cells[y] * side + cells[x]] += height[at];
      counts[cells[y] * side + cells[x]]++;
      total += height[at];
    }
  const means = sums.map((sum, at) => sum / counts[at] - total / height.length);
  const inside = (at: number): number => (wraps ? ((at % side) + side) % side : clamp(at, 0, side - 1));
  return (x, y) => {
    const [across, down] = [x, y].map((px) => (px * side) / TEXTURE_SIZE - 0.5);
    const [left, top] = [Math.floor(across), Math.floor(down)];
    const [upper, lower] = [top, top + 1].map((row) => {
      const [a, b] = [left, left + 1].map((column) => means[inside(row) * side + inside(column)]);
      return a + (b - a) * (across - left);
    });
    return upper + (lower - upper) * (down - top);
  };
}
