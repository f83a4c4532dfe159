import type { Translation } from '../../translation';

export default {
  lacks: {
    absent: (name) => `Nécessite le plugin « ${name} »`,
    off: (name) => `Le plugin « ${name} » est désactivé`,
    broken: (name) => `Le plugin « ${name} » ne se charge pas`,
    loading: (name) => `Chargement du plugin « ${name} »…`,
    other: (name, part) => `Le plugin « ${name} » ne contient pas « ${part} »`,
  },
  remedies: { absent: 'L’ajouter…', off: 'Activer', broken: 'Voir pourquoi', other: 'Voir son contenu' },
  worn: 'Seul son thème ou son habillage l’utilise. Il reste jouable.',
  kept: 'Ce qui est écrit pour lui est conservé tel quel.',
} satisfies Translation<'editor/plugins'>;
