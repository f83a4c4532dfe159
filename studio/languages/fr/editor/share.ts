import type { Translation } from '../../translation';
import { list, number, plural } from '../grammar';

export default {
  ways: 'Façons de partager',
  tabs: { link: 'Lien', qr: 'Code QR', embed: 'Intégrer', gif: 'GIF', export: 'Exporter' },
  wholePack: 'Partagez tout le pack, en fichier ou en site web.',
  publish: 'Publier…',
  cancel: 'Annuler',
  bytes: (count) => (count < 1e6 ? `${number(Math.ceil(count / 1e3))} ko` : `${number(count / 1e6, 1)} Mo`),
  qr: {
    picture: 'Code QR du lien pour jouer',
    help: 'Scannez-le pour jouer sur un téléphone.',
    dense: 'Un long lien donne un code dense. Téléchargez-le et affichez-le en grand.',
    download: (format) => `Télécharger le code QR en ${format}`,
    tooLong: (length, most) =>
      `Ce lien compte ${number(length)} caractères, et un code QR en contient ${number(most)}. Envoyez le lien lui-même ou le fichier jouable.`,
    noLink: 'C’est trop gros pour un lien, donc pour un code QR. Envoyez plutôt le fichier jouable.',
    onlyHere:
      'Un téléphone ne peut pas ouvrir cette adresse, qui est celle de cette machine. Indiquez un site ci-dessous.',
  },
  embed: {
    label: 'HTML à intégrer',
    help: 'À coller dans toute page qui accepte les scripts.',
    copy: 'Copier le HTML',
    copyFailed: 'Le navigateur a refusé la copie. Le HTML est sélectionné : copiez-le au clavier.',
    tooBig: (file) =>
      `C’est trop gros pour un lien. Téléchargez le document et placez-le à côté de votre page sous le nom ${file}.`,
    onlyHere: 'Ceci ne fonctionne que sur cette machine. Indiquez un site ci-dessous.',
  },
  gif: {
    help: 'Une animation du parcours qui gagne ce niveau.',
    make: 'Créer le GIF',
    making: 'Tournage du parcours gagnant…',
    picture: 'Le parcours gagnant',
    download: 'Télécharger le GIF',
    size: 'Taille',
    sizes: { small: 'Petit', large: 'Grand' },
    seconds: (seconds) => `${number(seconds, 1)} s`,
    speed: (times) => `vitesse ×${number(times)}`,
    noRun: 'Il n’y a pas de parcours gagnant à filmer tant que le solveur n’accepte pas ce niveau.',
    failed: (cause) => `Le GIF n’a pas pu être créé. ${cause}`,
  },
  play: { label: 'Lien pour jouer', help: 'S’ouvre dans tout navigateur, sans compte.' },
  edit: { label: 'Lien pour modifier', help: 'Ouvre une copie dans le studio.' },
  copy: 'Copier',
  copyLink: (label) => `Copier le ${label.toLowerCase()}`,
  copied: 'Copié',
  copyFailed: 'Le navigateur a refusé la copie. Le lien est sélectionné : copiez-le au clavier.',
  tryLink: 'Ouvrir le lecteur dans un nouvel onglet',
  onlyHere:
    'Ces liens ne fonctionnent que sur cette machine. Envoyez le fichier jouable, ou indiquez un site ci-dessous.',
  long: (length) =>
    `Avec ${number(length)} caractères, ce lien sera coupé par certaines messageries. Le fichier est plus sûr.`,
  tooBig: 'Ce niveau est trop gros pour un lien. Envoyez plutôt le fichier jouable.',
  themeTooBig:
    'Une image de son thème rend ce niveau trop gros pour un lien. Envoyez le fichier jouable, qui contient les deux.',
  yours: (kind, name) => `votre ${kind === 'skin' ? 'habillage' : 'thème'} « ${name} »`,
  carries: (names) => `Il inclut ${list(names)}.`,
  recipe: {
    link: { label: 'Lien', help: 'Ouvre une copie dans le studio, sans compte.' },
    file: {
      label: 'Fichier',
      help: 'Déposez-le dans un studio Playproof pour l’ouvrir.',
      action: 'Télécharger le fichier',
    },
    files: {
      label: 'Fichiers',
      help: 'Avec ceux dont il a besoin. Déposez-les dans un studio.',
      action: 'Télécharger les fichiers',
    },
    onlyHere:
      'Ce lien ne fonctionne que sur cette machine. Envoyez le fichier, ou indiquez un site ci-dessous.',
    imageTooBig:
      'Une image intégrée le rend trop gros pour un lien. Envoyez le fichier, qui la contient, ou prenez-en une de moins de 45 ko.',
    tooBig: 'C’est trop gros pour un lien. Envoyez plutôt le fichier.',
    notAccepted: 'Il n’est pas accepté : son destinataire verra les mêmes erreurs.',
  },
  board: {
    puzzle: { label: 'Lien pour jouer', help: 'L’ordinateur défend, et dit si c’est résolu.' },
    tooBig: 'Ce plateau est trop gros pour un lien. Envoyez plutôt le fichier jouable.',
    pending: 'La recherche n’est pas terminée pour ce plateau.',
    notAccepted:
      'Ce plateau n’est pas accepté : son destinataire risque de ne pas pouvoir le jouer ou le résoudre.',
  },
  plugins: {
    published: (name, host) => `Les liens proposent de télécharger le plugin « ${name} » depuis ${host}.`,
    onlyHere: 'Cette adresse ne fonctionne que sur cette machine.',
    needs: (name, onlyDresses) => `${onlyDresses ? 'Son thème' : 'Il'} nécessite le plugin « ${name} »,`,
    lacks: {
      unpublished: 'qui n’a pas d’adresse : un lien ne peut pas le fournir.',
      changed: 'qui a changé depuis sa publication : un lien ne peut pas le fournir.',
      missing: 'qui n’est pas chargé ici. Ni un lien ni un fichier ne peut le fournir.',
    },
    instead: {
      playable: 'Envoyez le fichier jouable, qui contient le plugin.',
      painted: 'Envoyez le fichier jouable, où le thème est déjà peint.',
      files: 'Envoyez les fichiers, qui l’incluent.',
    },
    actions: {
      unpublished: 'Lui donner une adresse',
      changed: 'Actualiser son adresse',
      missing: 'Gérer les plugins',
    },
    inside: (count) => `Une page HTML jouable hors ligne, ${plural(count, 'plugin', 'plugins')} inclus.`,
    noFile: (name) => `Ajoutez le plugin « ${name} » pour en créer un.`,
  },
  offer: {
    title: (count) => `Ce lien nécessite ${count > 1 ? `${count} plugins` : 'un plugin'}`,
    what: 'Un plugin est du code écrit par quelqu’un d’autre. Rien n’est téléchargé sans votre accord, et même sans lui, le document garde toutes ses données.',
    from: 'depuis',
    agree: 'Télécharger et ajouter',
    again: 'Réessayer',
    decline: 'Pas maintenant',
    without: 'Continuer sans',
    another: (name) => `Le lien a été créé avec une autre version de « ${name} ».`,
    yoursIsKept: 'La vôtre est conservée. Retirez-la et rouvrez le lien pour télécharger l’autre.',
    added: (name) => `Le plugin « ${name} » a été ajouté.`,
  },
  stale: 'Le texte contient des erreurs : c’est la dernière version lisible qui est partagée.',
  pending: 'Le solveur n’a pas fini ce niveau.',
  rejected: 'Ce niveau est rejeté : son destinataire risque de ne pas pouvoir le finir.',
  undecided: 'Ce niveau n’est pas prouvé : son destinataire risque de ne pas pouvoir le finir.',
  file: {
    label: 'Fichier jouable',
    help: 'Une page HTML jouable hors ligne.',
    action: 'Télécharger le fichier jouable',
  },
  download: 'Télécharger',
  fileFailed:
    'Impossible de récupérer le lecteur : aucun fichier n’a été créé. Vérifiez que le serveur du studio répond.',
  site: {
    label: 'Adresse du site',
    help: 'Là où un site Playproof est publié. Les liens y mènent.',
    invalid: 'Ce n’est pas une adresse web. Exemple : https://vous.github.io/playproof/',
  },
} satisfies Translation<'editor/share'>;
