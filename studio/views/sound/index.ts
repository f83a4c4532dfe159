import type { GameEvent } from '../../engine/level/snapshot';
import { SCORE } from './score';
import { createSynthesiser, type Synthesiser } from './synthesiser';

export type Sounds = Synthesiser<GameEvent['type']>;

/** The sounds of a level. */
export const createSounds = (): Sounds => createSynthesiser(SCORE);
