import type { Translation } from '../../translation';

export default {
  group: 'Réparations',
  looking: 'Recherche de réparations…',
  none: 'Aucune réparation trouvée',
  found: (count) => (count === 1 ? 'Une réparation prouvée' : `${count} réparations prouvées`),
  stillProving: 'la recherche continue',
  witness: {
    title: 'Gagné par une course antérieure',
    why: 'Une nouvelle recherche n’a trouvé aucune course : check n’accepterait pas ce niveau.',
    dismiss: 'Pas maintenant',
    store: 'Enregistrer la course dans le niveau',
  },
} satisfies Translation<'editor/repair'>;
