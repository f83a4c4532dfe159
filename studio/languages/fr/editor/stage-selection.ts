import type { Translation } from '../../translation';
import { counted, number } from '../grammar';

export default {
  commands: {
    selectAll: 'Sélectionner tous les blocs',
    cut: 'Couper',
    copy: 'Copier',
    paste: 'Coller',
    pasteCarrying: 'Coller en décalant la suite',
    duplicate: 'Dupliquer la sélection',
    duplicateCarrying: 'Dupliquer en décalant la suite',
    earlier: 'Plus tôt dans le parcours',
    later: 'Plus tard dans le parcours',
    goalHere: 'Placer l’arrivée ici',
    freeGoal: 'Placer l’arrivée librement',
    delete: 'Supprimer la sélection',
    deleteCarrying: 'Supprimer et combler l’écart',
  },
  keys: {
    neighbour: 'Sélectionner le bloc précédent ou suivant',
    extend: 'Ajouter le bloc précédent ou suivant à la sélection',
    nudge: 'Déplacer la sélection de 1 px, ou de 10 px avec Maj',
    carry: 'Entraîner les plateformes suivantes lors d’un déplacement, d’un ajout ou d’une suppression',
    add: 'Ajouter une plateforme',
    delete: 'Supprimer la sélection',
    menu: 'Ouvrir le menu de la sélection',
    reorder: 'Dans la liste des plateformes, monter ou descendre la sélection',
    none: 'Tout désélectionner',
  },
  menu: 'Sélection',
  copied: (count) => `${counted(count, 'bloc copié', 'blocs copiés')}.`,
  nothingToCopy:
    'Sélectionnez d’abord des plateformes ou des éléments. Le départ et l’arrivée ne se copient pas.',
  clipboardRefused: 'Le navigateur refuse l’accès au presse-papiers. Collez plutôt au clavier.',
  notJson: 'Rien n’a été collé : le presse-papiers ne contient pas de JSON.',
  notParts: 'Rien n’a été collé : le presse-papiers ne contient ni plateforme ni élément.',
  tooNew: 'Rien n’a été collé : la copie vient d’une version plus récente de Playproof.',
  invalid: (cause) => `Rien n’a été collé. ${cause}`,
  tooMany: (most) =>
    `Rien n’a été ajouté : un niveau contient au plus ${number(most)} plateformes et éléments.`,
  notFetched: 'Chargement impossible. Vérifiez la connexion et réessayez.',
} satisfies Translation<'editor/stage/selection'>;
