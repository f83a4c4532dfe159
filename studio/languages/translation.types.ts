// What the type check must refuse. Nothing imports this.
import player from './fr/player';
import board from './fr/player/board';
import type { Translation, Translations } from './translation';

const { unplayable, ...lackingKey } = board;
const { 'player/board': lacked, ...lackingDictionary } = player;

export const whole: Translation<'player/board'> = { ...lackingKey, unplayable };
// @ts-expect-error A key is missing.
export const missingKey: Translation<'player/board'> = lackingKey;
// @ts-expect-error English has no such key.
export const extraKey: Translation<'player/board'> = { ...lacked, extra: '' };
// @ts-expect-error The argument is a string.
export const wrongArgument: Translation<'player/board'> = { ...board, invalid: (at: number) => `${at}` };
// @ts-expect-error A dictionary is missing.
export const missingDictionary: Pick<Translations<'player'>, 'player' | 'player/board'> = lackingDictionary;
