import { translated } from '../../views/language';

export const boardStrings = translated('player/board', {
  unplayable: 'This board cannot be played here',
  invalid: (pointer: string) => `It is not a valid board${pointer && `: the fault is at ${pointer}`}.`,
  undressed: (cause: string) => `The board is shown without its own theme. ${cause}`,
});
