import type { Translation } from '../../translation';
import { counted, list } from '../grammar';

export default {
  title: (name) => `Publier « ${name} »`,
  checking: 'Vérification de chaque document…',
  preparing: 'Peinture des thèmes et assemblage du lecteur…',
  failed: 'Le pack n’a pas pu être préparé : rien n’a été créé.',
  notFetched: (path) => `${path} n’a pas pu être récupéré. Vérifiez que le studio est toujours servi.`,
  again: 'Réessayer',
  empty: {
    title: 'Ce pack n’a encore ni niveau ni plateau',
    help: 'Les exemples n’en font pas partie, même modifiés. Copiez-en un, ou créez le vôtre.',
    copy: (name) => `Copier « ${name} » dans le pack`,
  },
  blocked: (count) => `${counted(count, 'point', 'points')} à corriger avant de publier`,
  onlyAccepted: 'Chaque document doit être accepté, et chaque niveau doit réussir l’audit « slow ».',
  blockers: 'Ce qui bloque le pack',
  more: (count) => `Et ${counted(count, 'autre problème', 'autres problèmes')}.`,
  unnamed: 'Un document sans nom',
  open: 'Ouvrir',
  packSettings: 'Réglages du pack',
  managePlugins: 'Gérer les plugins',
  plugin: (name) => `Le plugin « ${name} »`,
  pluginStates: {
    missing: 'Le pack en a besoin, et il n’est pas chargé ici.',
    off: 'Le pack en a besoin, et il est désactivé.',
    broken: 'Il ne se charge pas. Corrigez-le ou retirez-le.',
  },
  repeatedId: {
    cause: (id, owner) => `L’id ${id} est en double : « ${owner} » l’a aussi.`,
    fix: 'Donnez à chaque document le sien.',
  },
  notThere: {
    cause: (path) => `${path} est dans la liste, mais ce fichier n’existe pas.`,
    fix: 'Corrigez son chemin ou retirez-le.',
  },
  requiredAudit: (fix, audit) => `${fix} La publication exige l’audit ${audit}.`,
  ready: (levels, boards) =>
    `${list([...(levels ? [counted(levels, 'niveau', 'niveaux')] : []), ...(boards ? [counted(boards, 'plateau', 'plateaux')] : [])])} ${levels + boards > 1 ? 'acceptés' : 'accepté'}`,
  preview: {
    title: 'Le pack, tel qu’un joueur le voit',
    screen: 'Écran',
    desktop: 'Ordinateur',
    phone: 'Téléphone',
  },
  file: {
    title: 'Un seul fichier',
    help: 'La page de l’aperçu. Elle se joue hors ligne et, déposée sur un studio, s’ouvre pour être modifiée.',
    action: 'Télécharger le fichier HTML',
  },
  site: {
    title: 'Site web',
    help: 'Un catalogue et une page par niveau, en quatre langues. À décompresser chez tout hébergeur statique.',
    address: 'Où il sera hébergé',
    addressHelp: 'Facultatif. Le plan du site et les aperçus de liens en ont besoin.',
    invalid: 'Ce n’est pas une adresse web.',
    action: 'Télécharger le site en zip',
    building: 'Construction du site…',
    failed: 'Le site n’a pas pu être construit : rien n’a été téléchargé.',
  },
} satisfies Translation<'editor/publish'>;
