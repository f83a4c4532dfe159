import type { Translation } from '../../translation';
import { counted } from '../grammar';

export default {
  firstPack: 'Mon pack',
  commands: {
    packs: 'Changer de pack…',
    newPack: 'Nouveau pack…',
    history: 'Historique des versions…',
    recover: 'Récupérer un document supprimé…',
  },
  switcher: (name) => `Pack : ${name}`,
  switcherHelp: 'Ouvrir, créer, renommer ou supprimer un pack',
  packForked:
    'Un autre onglet a modifié le même réglage du pack. Le vôtre est conservé, l’autre est dans l’historique.',
  pluginForked: (file) =>
    `« ${file} » a aussi été modifié dans un autre onglet. Les deux versions sont conservées : l’autre devient une copie désactivée.`,
  troubles: {
    full: {
      message: 'Vos dernières modifications ne sont pas enregistrées : le stockage du navigateur est plein.',
      detail:
        'Téléchargez-les, ou supprimez un pack pour faire de la place. La dernière copie enregistrée est intacte.',
    },
    blocked: {
      message: 'Votre travail n’est pas enregistré : ce navigateur interdit le stockage au studio.',
      detail: 'Téléchargez-le avant de partir, ou autorisez ce site à stocker des données.',
    },
    deleted: {
      message:
        'Votre travail n’est pas enregistré : ce pack a été supprimé dans un autre onglet, ou effacé par le navigateur.',
      detail: 'Cet onglet le contient encore en entier.',
    },
  },
  download: 'Télécharger',
  keepPack: 'Garder le pack',
  managePacks: 'Packs…',
  packs: {
    title: 'Packs',
    list: 'Packs de ce navigateur',
    isOpen: 'Ouvert',
    rename: (name) => `Renommer « ${name} »`,
    delete: (name) => `Supprimer « ${name} »`,
    documents: (count) => counted(count, 'document', 'documents'),
    folder: 'Dossier sur le disque',
    servedFolder: 'Le dossier du serveur',
    name: 'Nom du pack',
    newName: 'Nom du nouveau pack',
    create: 'Nouveau pack',
    untitled: 'Pack sans titre',
    save: 'Renommer',
    cancel: 'Annuler',
    confirm: (name) =>
      `Supprimer « ${name} », avec ses documents, ses plugins et son historique ? Cette action est irréversible.`,
    confirmed: 'Supprimer le pack',
    lasting: 'Les packs restent dans ce navigateur tant que vous n’effacez pas les données de ce site.',
    fleeting:
      'Le navigateur peut effacer des packs s’il manque de place. Téléchargez ceux que vous voulez garder.',
    failed: 'Ce navigateur n’a pas pu enregistrer le pack : son stockage est plein ou bloqué.',
    unreadable: 'Ce navigateur ne laisse pas le studio lire ses packs.',
    invalid: (line, message) => `Son pack.json n’est pas valide. Ligne ${line} : ${message}`,
    wouldLose: 'Le pack ouvert a des modifications non enregistrées. Téléchargez-les d’abord.',
  },
  history: {
    title: 'Historique des versions',
    subject: 'Afficher',
    subjects: { document: 'Ce document', deleted: 'Supprimés', pack: 'Réglages du pack' },
    versions: (name) => `Versions de ${name}`,
    deletedDocuments: 'Documents supprimés',
    deletedAt: (time) => `Supprimé : ${time}`,
    then: 'Cette version',
    now: 'Actuelle',
    first: 'La plus ancienne',
    isSame: 'Cette version est identique à l’actuelle.',
    layoutOnly: 'Mise en forme ou commentaires',
    broken: 'JSON inachevé',
    changed: (parts) => `Modifié : ${parts.join(', ')}`,
    added: (part, count) => `${part} (${counted(count, 'ajout', 'ajouts')})`,
    removed: (part, count) => `${part} (${counted(count, 'retrait', 'retraits')})`,
    restore: 'Restaurer',
    recover: 'Récupérer',
    forget: 'Supprimer définitivement',
    forgetSure: 'Confirmer la suppression',
    undo: 'Annuler',
    restoreHelp: 'Restaurer est une modification comme une autre : vous pouvez l’annuler.',
    recoverHelp: 'Il revient avec ses versions.',
    restored: (time) => `Version restaurée (${time}).`,
    recovered: (name) => `« ${name} » a été récupéré.`,
    empty: {
      document: {
        title: 'Aucune version antérieure',
        help: 'Les versions de ce document sont gardées ici au fil de vos modifications.',
      },
      deleted: {
        title: 'Rien n’a été supprimé',
        help: 'Vous pourrez récupérer ici les documents supprimés.',
      },
      pack: {
        title: 'Aucun réglage antérieur',
        help: 'Les versions des réglages du pack sont gardées ici au fil de vos modifications.',
      },
    },
    unreadable: {
      title: 'Impossible de lire l’historique',
      help: 'Ce navigateur ne laisse pas le studio le stocker.',
    },
  },
} satisfies Translation<'editor/storage'>;
