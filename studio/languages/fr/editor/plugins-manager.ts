import type { PluginInfo } from '../../../engine/plugin/module';
import type { Translation } from '../../translation';
import { counted, list, number } from '../grammar';

const NOUNS = {
  mechanics: ['mécanique', 'mécaniques'],
  layers: ['type de calque', 'types de calque'],
  rulesets: ['jeu de règles', 'jeux de règles'],
  audits: ['audit', 'audits'],
  exporters: ['exportateur', 'exportateurs'],
} as const;

const SORTS = Object.keys(NOUNS) as (keyof typeof NOUNS)[];

const contents = (info: PluginInfo): string =>
  list(
    SORTS.filter((sort) => info[sort].length).map((sort) =>
      counted(info[sort].length, NOUNS[sort][0], NOUNS[sort][1]),
    ),
  );

export default {
  partNouns: {
    mechanics: 'mécanique',
    layers: 'type de calque',
    rulesets: 'règles',
    audits: 'audit',
    exporters: 'exportateur',
  },
  title: 'Plugins',
  empty: 'Aucun plugin pour l’instant',
  emptyHelp:
    'Un plugin ajoute des mécaniques, des types de calque ou des règles. Déposez ici un fichier .ts ou .js, ou écrivez le vôtre.',
  add: 'Ajouter un fichier…',
  create: 'Nouveau plugin',
  templates: {
    mechanic: ['Mécanique', 'Un comportement pour les blocs d’un niveau'],
    layer: ['Type de calque', 'Un motif pour les thèmes et les habillages'],
    ruleset: ['Règles', 'Un jeu pour les plateaux'],
  },
  sandboxed: 'Les plugins tournent dans un bac à sable : ni réseau, ni stockage.',
  contents: (info) => contents(info) || 'rien pour l’instant',
  loading: 'chargement…',
  off: 'désactivé',
  failed: 'ne se charge pas',
  lastGood: 'La dernière version chargée reste utilisée jusqu’au rechargement de la page.',
  mend: 'Corrigez-le ici, ou ajoutez une autre version du fichier.',
  use: (name) => `Utiliser ${name}`,
  edit: (name) => `Modifier ${name}`,
  more: (name) => `Actions pour ${name}`,
  parts: (name) => `Ce que fournit ${name}`,
  showAll: (count) => `Tout afficher (${count})`,
  download: 'Télécharger',
  remove: 'Retirer',
  removed: (file) => `« ${file} » a été retiré.`,
  undo: 'Annuler',
  publish: 'Indiquer son adresse de publication…',
  address: 'Publié à l’adresse',
  addressHelp:
    'Placez-y ce fichier tel quel. Les liens indiqueront l’adresse et l’empreinte, et vos amis pourront le télécharger.',
  badAddress: 'Écrivez l’adresse complète, en commençant par https://',
  hash: (hash) => `SHA-256 ${hash}`,
  stale: 'Le code a changé depuis : les liens n’indiquent plus cette adresse.',
  republished: 'J’ai publié cette version',
  added: (name) => `Le plugin « ${name} » a été ajouté.`,
  gives: (info) => (contents(info) ? `Il contient ${contents(info)}.` : 'Il ne contient encore rien.'),
  updated: (file) => `« ${file} » a été remplacé par cette version.`,
  held: (file) => `« ${file} » est déjà dans le pack.`,
  tooLarge: (megabytes) => `Un plugin est un seul fichier, de ${number(megabytes)} Mo au plus.`,
  notText: 'Ce n’est pas du texte. Enregistrez-le en UTF-8.',
  converted: (file) => `« ${file} » n’était pas en UTF-8, et a été converti.`,
  convertedHelp: 'Pour le publier, téléchargez-le depuis le gestionnaire de plugins.',
} satisfies Translation<'editor/plugins/manager'>;
