import type { Translation } from '../../translation';
import { counted, number } from '../grammar';

const some = (paths: string[], count: number): string =>
  `${paths.join(', ')}${count > paths.length ? ` et ${counted(count - paths.length, 'autre', 'autres')}` : ''}`;

export default {
  cancel: 'Annuler',
  undo: 'Annuler',
  rename: {
    title: (name) => `Renommer ${name}`,
    name: 'Nom',
    id: 'Id',
    confirm: 'Renommer',
    noName: 'Donnez-lui un nom.',
    badId: 'Utilisez des minuscules, des chiffres et des tirets, en commençant par une lettre.',
    longId: (most) => `Utilisez au plus ${most} caractères.`,
    takenId: (holder) => `« ${holder} » a déjà cet id.`,
    willFollow: (count) =>
      `${counted(count, 'document utilise cet id et sera', 'documents utilisent cet id et seront')} mis à jour.`,
    followed: (count, id) =>
      `${counted(count, 'document utilise', 'documents utilisent')} désormais « ${id} ».`,
    failed: 'Impossible de le renommer.',
    broken: 'Son JSON est illisible. Corrigez-le d’abord.',
  },
  gallery: { title: 'Créer depuis un modèle', kind: 'Type de document' },
  templates: {
    blank: { name: 'Vierge', help: 'Un départ, une arrivée, et de la place.' },
    steps: { name: 'Trois plateformes', help: 'Une courte montée, à remanier.' },
    resize: { name: 'Fenêtre à étirer', help: 'L’autre rive suit le bord de la fenêtre.' },
    schemes: { name: 'Clair et sombre', help: 'Une moitié du parcours dans chaque mode.' },
    turn: { name: 'Quart de tour', help: 'Tournez la pièce : le mur devient le sol.' },
    moving: { name: 'Plateformes mobiles', help: 'Un bac et un ascenseur, sur la lave.' },
    scrolling: { name: 'Longue course', help: 'Trois écrans, avec points de contrôle.' },
    plain: { name: 'Uni', help: 'Un dégradé doux pour commencer.' },
    stone: { name: 'Pierre veinée', help: 'Nuages et veines, tirés d’une palette.' },
    embers: { name: 'Braises', help: 'Des fissures plus vives la nuit.' },
    timber: { name: 'Bois', help: 'Veinage et pores, en biais.' },
    polished: { name: 'Poli', help: 'Deux couleurs brillantes, sans calque.' },
    clouded: { name: 'Nuageux', help: 'Un calque commun aux deux camps.' },
    speckled: { name: 'Moucheté', help: 'À chaque camp ses mouchetures.' },
  },
  settings: {
    title: 'Réglages du pack',
    broken: 'pack.json est illisible. Corrigez-le dans votre éditeur de texte pour retrouver les réglages.',
    auditsHelp: 'Un niveau qui échoue à l’un d’eux est rejeté, ici comme par playproof check.',
    unknownAudit: 'Aucun audit de ce nom n’est chargé.',
    plugins: (count) =>
      count === 0 ? 'Ce pack n’en a aucun.' : `Ce pack a ${counted(count, 'plugin', 'plugins')}.`,
    managePlugins: 'Gérer les plugins…',
    physics: (count) =>
      count === 0
        ? 'Ses niveaux utilisent la physique par défaut.'
        : `${counted(count, 'réglage diffère', 'réglages diffèrent')} des valeurs par défaut.`,
    tunePhysics: 'Régler la physique…',
  },
  zip: {
    notMade: 'Impossible de créer le zip.',
    notAZip: 'Ce n’est pas un fichier zip, ou sa fin manque.',
    damaged: (path) => `« ${path} » est endommagé.`,
    locked: (path) => `« ${path} » demande un mot de passe.`,
    unknownMethod: (path) => `Le studio ne sait pas décompresser « ${path} ». Recompressez-le avec Deflate.`,
    climbsOut: (path) => `« ${path} » sort du dossier du pack.`,
    twice: (path) => `« ${path} » y figure deux fois.`,
    fileTooLarge: (path, megabytes) =>
      `« ${path} » dépasse la limite de ${number(megabytes)} Mo par fichier.`,
    tooLarge: (megabytes) => `Il dépasse la limite de ${number(megabytes)} Mo par pack.`,
    tooMany: (most) => `Il dépasse la limite de ${number(most)} fichiers.`,
    nothing: 'Il ne contient aucun niveau, plateau, thème, habillage ni plugin.',
  },
  playable: {
    foreign:
      'C’est une page web, mais pas un fichier jouable de Playproof. Seuls ceux-ci contiennent des documents à modifier.',
    damaged:
      'Les documents qu’il contient sont endommagés ou tronqués. Téléchargez-le de nouveau, ou demandez-en une copie à son auteur.',
    tooNew: (version, newest) =>
      `C’est un fichier jouable de version ${version}, et ce studio lit jusqu’à la version ${newest}. Ouvrez-le dans un Playproof plus récent.`,
  },
  arrival: {
    title: (name) => `Ouvrir « ${name} »`,
    holds: (count) => `Il contient ${counted(count, 'document', 'documents')}.`,
    plugins: (count) => `Il contient aussi ${counted(count, 'plugin', 'plugins')} :`,
    runPlugins: 'Exécuter ses plugins',
    runPluginsHelp:
      'Les plugins sont du code, exécuté dans un bac à sable. Sinon, ils arrivent désactivés, et vous pouvez d’abord les lire dans Plugins.',
    leftOut: (paths, count) =>
      `Fichiers ignorés, car binaires ou étrangers à Playproof : ${some(paths, count)}.`,
    guessed: (paths, count) => `Fichiers lus en Latin-1, accents à vérifier : ${some(paths, count)}.`,
    add: 'Ajouter à ce pack',
    openAsNew: 'Ouvrir comme nouveau pack',
    added: (count) => `${counted(count, 'document ajouté', 'documents ajoutés')}.`,
    held: (count) => `${counted(count, 'document était', 'documents étaient')} déjà là.`,
  },
} satisfies Translation<'editor/pack'>;
