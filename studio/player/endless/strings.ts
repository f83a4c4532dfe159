import { translated } from '../../views/language';

export const strings = translated('player/endless', {
  next: 'Next level',
  noSuchLevel: 'This address names no level',
});
