import type { Translation } from '../../translation';
import { counted, list, number, plural } from '../grammar';

export default {
  commands: {
    newFromTemplate: 'Créer depuis un modèle…',
    rename: 'Renommer…',
    moveUp: 'Monter dans le pack',
    moveDown: 'Descendre dans le pack',
    packSettings: 'Réglages du pack…',
    publish: 'Publier…',
    downloadPack: 'Télécharger le pack en zip',
    openPack: 'Ouvrir un pack zippé…',
  },
  keys: { rename: 'Renommer le document dans la liste', delete: 'Supprimer le document dans la liste' },
  packMenu: (name) => `${name} : réglages et zip`,
  search: 'Rechercher des documents',
  searchHint: 'Nom, mécanique…',
  clearSearch: 'Effacer la recherche',
  results: 'Résultats de la recherche',
  found: (count) => `${counted(count, 'document trouvé', 'documents trouvés')}.`,
  nothingMatches: (typed) => `Aucun résultat pour « ${typed} »`,
  searchHelp:
    'Essayez un nom, un id, une mécanique comme « glace », une difficulté comme « facile », ou « rejeté ».',
  shipped: {
    level: 'Exemples de niveaux',
    board: 'Exemples de plateaux',
    theme: 'Thèmes intégrés',
    skin: 'Habillages intégrés',
  },
  drag: (name) => `Déplacer ${name}`,
  tally: {
    label: 'Verdicts de ce pack',
    accepted: (count) => counted(count, 'accepté', 'acceptés'),
    rejected: (count) => counted(count, 'rejeté', 'rejetés'),
    undecided: (count) => `${number(count)} indécis`,
    pending: (count) => `${number(count)} à vérifier`,
  },
  emptyPack: 'Votre pack est vide. Déposez ici des fichiers ou un zip.',
  emptyList: {
    level: 'Ce pack n’a pas encore de niveau.',
    board: 'Ce pack n’a pas encore de plateau.',
    theme: 'Ce pack n’a pas encore de thème.',
    skin: 'Ce pack n’a pas encore d’habillage.',
  },
  dropHelp: 'Un dossier, un zip ou un fichier HTML jouable convient aussi.',
  startFromTemplate: 'Partir d’un modèle',
  more: (count) => `${counted(count, 'autre document', 'autres documents')}. Tapez pour affiner la liste.`,
  stillNamed: (names, count) =>
    count > names.length
      ? `${count} documents l’utilisent encore, dont « ${names[0]} ».`
      : `${list(names.map((name) => `« ${name} »`))} ${plural(count, 'l’utilise', 'l’utilisent')} encore.`,
} satisfies Translation<'editor/sidebar'>;
