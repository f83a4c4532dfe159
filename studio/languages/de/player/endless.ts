import type { Translation } from '../../translation';

export default {
  next: 'Nächstes Level',
  noSuchLevel: 'Unter dieser Adresse gibt es kein Level',
} satisfies Translation<'player/endless'>;
