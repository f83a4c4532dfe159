import { TEXTURE_SIZE, type Random } from 'playproof/plugin';
import { fractalRows, type NoiseRows } from './lattice';

export interface Swirl {
  /** The size of its largest features, in px. */
  scale: number;
  octaves: number;
  /** Each octave's strength beside the last. */
  gain?: number;
  tile: boolean;
}

/** Plain noise over the texture, with a deviation near 1: what other fields are pushed about by. */
export function swirl(
  random: Random,
  samples: number,
  { scale, octaves, gain = 0.45, tile }: Swirl,
): NoiseRows {
  const cells = tile ? Math.max(2, Math.round(TEXTURE_SIZE / scale)) : TEXTURE_SIZE / scale;
  return fractalRows(random, samples, samples, { cells: [cells, cells], octaves, gain, wraps: tile });
}

/** How far to push each sample along x and y. Nothing is worked out when `isWanted` is false. */
export function warpRows(random: Random, samples: number, shape: Swirl, isWanted: boolean): NoiseRows[] {
  const own = random.fork();
  return [0, 1].map(() => swirl(own, samples, isWanted ? shape : { ...shape, octaves: 0 }));
}
