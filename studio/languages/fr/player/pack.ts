import type { Translation } from '../../translation';

export default {
  groups: {
    easy: 'Facile',
    medium: 'Moyen',
    hard: 'Difficile',
    impossible: 'Impossible',
    level: 'Niveaux',
    board: 'Plateaux',
  },
  board: 'Plateau',
  start: 'Jouer',
  resume: 'Continuer',
  next: 'Suivant',
  toList: 'Retour à la liste',
  done: 'Terminé',
  best: (time) => `Meilleur temps : ${time}`,
  progress: (done, total) => `Terminés : ${done} sur ${total}`,
  allDone: 'Tout est terminé. Bravo !',
  notFound: (address) => `Il n’y a pas de « ${address} » dans ce pack.`,
  notKept: 'Ce navigateur ne conserve rien pour ce fichier : votre progression sera perdue à sa fermeture.',
  forget: 'Effacer ma progression',
  undo: 'Rétablir ma progression',
  licence: (terms) => `Licence : ${terms}.`,
  madeWith: 'Créé avec Playproof. Pour le modifier, déposez ce fichier dans le studio.',
} satisfies Translation<'player/pack'>;
