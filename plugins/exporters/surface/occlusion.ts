// Ambient occlusion from a height map: a pixel is shaded by how far it lies below its surroundings.
import { TEXTURE_SIZE } from 'playproof/plugin';

/** In px of the 640 px texture: how far round a pixel counts, and the depth at which half the light is lost. */
const REACH = 6;
const HALF_DEPTH = 3;

/** A running mean along the rows, written as columns. */
function meanAcross(plane: Float32Array, size: number, reach: number, wraps: boolean): Float32Array {
  const means = new Float32Array(size * size);
  const columns = new Int32Array(size + 2 * reach + 1).map((_, at) =>
    wraps ? (at - reach + size) % size : Math.min(size - 1, Math.max(0, at - reach)),
  );
  const span = 2 * reach + 1;
  for (let y = 0, row = 0; y < size; y++, row += size) {
    let sum = 0;
    for (let at = 0; at < span; at++) sum += plane[row + columns[at]];
    for (let x = 0; x < size; x++) {
      means[x * size + y] = sum / span;
      sum += plane[row + columns[x + span]] - plane[row + columns[x]];
    }
  }
  return means;
}

/** 255 on a flat or a raised place. */
export function occlusionOf(height: Float32Array, size: number, wraps: boolean): Uint8Array {
  const reach = Math.max(1, Math.round((REACH * size) / TEXTURE_SIZE));
  const around = meanAcross(meanAcross(height, size, reach, wraps), size, reach, wraps);
  const light = new Uint8Array(size * size);
  for (let at = 0; at < light.length; at++)
    light[at] = 255 / (1 + Math.max(0, around[at] - height[at]) / HALF_DEPTH) + 0.5;
  return light;
}
