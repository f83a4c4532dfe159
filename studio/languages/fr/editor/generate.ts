import type { Translation } from '../../translation';

export default {
  title: 'Générer un niveau',
  seed: 'Graine',
  tier: 'Difficulté',
  roll: 'Tirer une autre graine',
  use: (range) => `Valeurs possibles : ${range}.`,
  preview: (name) => `Aperçu de ${name}`,
  elbow: 'Quart de tour',
  link: { label: 'Lien pour jouer', help: 'Le même niveau pour tout le monde.' },
  onlyHere: 'Ne fonctionne que sur cette machine.',
  cancel: 'Annuler',
  add: 'Ajouter le niveau',
  opened: (name) => `« ${name} » a été généré dans vos brouillons.`,
  noSuchLevel: 'Cette adresse ne désigne aucun niveau.',
} satisfies Translation<'editor/generate'>;
