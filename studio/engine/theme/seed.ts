import { hashText, scramble } from '../maths/random';
import type { LayerDocument } from './document';

export const LARGEST_SEED = 0x7fffffff;

/** `rank` counts the layers of its type before it. Six digits, since the editor may write it into the document. */
export const ownSeed = ({ seed, id, type }: LayerDocument, rank: number, stack = ''): number =>
  seed ?? hashText(id ?? `${stack}${type}#${rank}`) % 1_000_000;

export const joinSeeds = (themeSeed: number, layerSeed: number): number =>
  scramble(scramble(themeSeed + 1) ^ layerSeed);
