import type { Translation } from '../../translation';

export default {
  next: 'Niveau suivant',
  noSuchLevel: 'Cette adresse ne désigne aucun niveau',
} satisfies Translation<'player/endless'>;
