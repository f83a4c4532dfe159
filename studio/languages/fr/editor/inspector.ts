import type { Translation } from '../../translation';
import { counted } from '../grammar';

export default {
  mixed: 'Mixte',
  makeSame: 'Mixte : uniformiser',
  selected: (count) => counted(count, 'sélectionné', 'sélectionnés'),
  onSome: (count, all) => `${count} sur ${all}`,
  nothingInCommon:
    'Ces blocs n’ont aucun champ en commun. Sélectionnez des blocs de même type pour les modifier ensemble.',
  scrubHint: 'Faites glisser le libellé pour régler la valeur. Maj : dix fois plus vite.',
  item: (title, index) => `${title} ${index}`,
  anyItem: 'Entrée',
  add: 'Ajouter',
  addTo: (title) => `Ajouter à « ${title} »`,
  moveUp: (title) => `Monter « ${title} »`,
  moveDown: (title) => `Descendre « ${title} »`,
  page: (first, last, all) => `${first} à ${last} sur ${all}`,
  earlier: 'Entrées précédentes',
  later: 'Entrées suivantes',
  newEntry: 'Nom de la nouvelle entrée…',
  newEntryIn: (title) => `Nouvelle entrée dans « ${title} »`,
  nameTaken: (name) => `« ${name} » existe déjà.`,
  badName: (name) => `« ${name} » n’est pas un nom valide ici.`,
  addLanguage: 'Ajouter une langue',
  otherLanguage: 'Code d’une autre langue, comme pt-BR',
  inLanguage: (title, language) => `${title}, ${language}`,
  segments: 'Quarts de tour',
  segment: (index) => `Segment ${index}`,
  floors: ['Au sol', 'Sur le mur gauche', 'Au plafond', 'Sur le mur droit'],
  tuneJump: 'Régler le saut…',
  writtenOut: 'Grille, pièces et coups',
} satisfies Translation<'editor/inspector'>;
