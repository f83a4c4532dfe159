import { TEXTURE_SIZE, type Random } from 'playproof/plugin';
import { fractalNoise } from './lattice';

export interface Swirl {
  /** The size of its largest features, in px. */
  scale: number;
  octaves: number;
  tile: boolean;
}

/** Plain noise over the texture, with a deviation near 1: what other fields are pushed about by. */
export function swirl(random: Random, samples: number, { scale, octaves, tile }: Swirl): Float32Array {
  const cells = tile ? Math.max(2, Math.round(TEXTURE_SIZE / scale)) : TEXTURE_SIZE / scale;
  return fractalNoise(random, samples, samples, { cells: [cells, cells], octaves, gain: 0.45, wraps: tile })
    .plane;
}

/** How far to push each sample along x and y. Nothing is worked out when `isWanted` is false. */
export function warpPlanes(random: Random, samples: number, shape: Swirl, isWanted: boolean): Float32Array[] {
  const own = random.fork();
  return isWanted ? [swirl(own, samples, shape), swirl(own, samples, shape)] : [];
}
