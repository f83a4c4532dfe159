import type { Translation } from '../../translation';
import { counted } from '../grammar';

const FLOORS = ['le bas', 'le mur de gauche', 'le plafond', 'le mur de droite'];

export default {
  palette: 'Palette',
  tools: {
    select: { title: 'Sélection', description: 'Sélectionner, déplacer et redimensionner.' },
    step: {
      title: 'Plateforme',
      description: 'Une plateforme du parcours. Elle s’y insère à la meilleure place.',
    },
    solid: {
      title: 'Mur ou plateforme annexe',
      description: 'Tracez un rectangle. S’il touche un bord de la fenêtre, il y est ancré.',
    },
    goal: {
      title: 'Autre arrivée',
      description: 'Une seconde issue. Il suffit d’en toucher une pour gagner.',
    },
    eraser: { title: 'Gomme', description: 'Retire une mécanique d’un bloc, ou supprime un élément.' },
  },
  variant: (title, choice) => `${title} : ${choice}`,
  onSelection: 'Déjà sur la sélection. Appuyez sur Entrée pour l’enlever.',
  plan: {
    put: (mechanic, block) => `${mechanic} sur ${block}`,
    platform: (mechanic) => `Plateforme annexe avec ${mechanic}`,
    block: (kind, mechanic) => `${kind} avec ${mechanic}`,
    step: (index) => `Nouvelle plateforme ${index}`,
    takeOff: (mechanic, block) => `${block} : retirer « ${mechanic} »`,
    remove: (block) => `Supprimer « ${block} »`,
  },
  done: {
    put: (mechanic, block) => `${block} : ajout de « ${mechanic} ».`,
    placed: (title) => `Ajout de « ${title} ». Utilisez les flèches pour ajuster sa position.`,
    takenOff: (mechanic, block) => `${block} : retrait de « ${mechanic} ».`,
    removed: (block) => `Suppression de « ${block} ».`,
  },
  refusal: {
    has: (block, mechanic) => `« ${block} » a déjà la mécanique « ${mechanic} ». La gomme la retire.`,
    cannotTake: (block, mechanic) => `« ${block} » n’accepte pas « ${mechanic} ».`,
    nothingToErase: 'Aucune mécanique à retirer ici.',
    noUprightPath:
      'Aucune partie du parcours n’est à l’endroit dans cette vue. Sélectionnez une plateforme pour orienter la vue.',
    noRoomForStep:
      'Pas de place pour une plateforme après celle-ci. Sélectionnez-en une autre, ou placez-la au pointeur.',
  },
  armed: {
    place: 'Cliquez pour placer. Maj garde l’outil, Échap le repose.',
    draw: 'Cliquez pour placer, ou glissez pour tracer. Maj garde l’outil, Échap le repose.',
    erase: 'Cliquez sur ce qu’il faut effacer. Maj garde l’outil, Échap le repose.',
    touch: 'Touchez le niveau pour l’utiliser.',
  },
  keys: {
    select: 'Outil Sélection',
    step: 'Outil Plateforme',
    solid: 'Outil Mur',
    eraser: 'Gomme',
    mechanics: 'Les neuf premières mécaniques de la palette',
    apply: 'Appliquer l’outil à la sélection',
  },
  toolbar: {
    back: 'Retour à l’édition',
    escape: 'Échap',
    windowSize: (size) => `Taille de la fenêtre : ${size}`,
    referenceSize: 'Taille de référence',
    makeReference: 'En faire la taille de référence',
    makeReferenceHelp: 'Le parcours y est tracé et mesuré.',
    makeOpening: 'Ouvrir le niveau à cette taille',
    makeOpeningHelp: 'Les joueurs en partent, avec le levier de redimensionnement.',
    turnView: 'Tourner la vue',
    showRoute: 'Afficher le trajet du solveur',
    showHidden: 'Afficher les blocs cachés et l’amplitude des mouvements',
    light: 'Aperçu du mode clair',
    dark: 'Aperçu du mode sombre',
  },
  sizes: {
    reference: 'Référence',
    opening: 'Initiale',
    solved: 'Celle du solveur',
    smallest: 'Minimale',
    small: 'Petite',
    tall: 'Haute',
    laptop: 'Ordinateur portable',
    largest: 'Maximale',
  },
  levers: {
    title: 'Leviers',
    button: (count) => (count === 0 ? 'Leviers : aucun' : `Leviers : ${counted(count, 'actif', 'actifs')}`),
    about: 'Ce que le joueur, et donc le solveur, peut faire au monde.',
    notWithPanes: 'Un niveau à deux volets ne peut être ni redimensionné ni tourné.',
    panesNeedOneSize: 'Deux volets demandent un niveau sans défilement, rotation ni redimensionnement.',
    notWhileScrolling: 'Un niveau qui défile n’est pas redimensionnable.',
    resize: { title: 'Choisir la fenêtre', description: 'Choisir sa taille avant la course.' },
    drag: {
      title: 'Redimensionner en jouant',
      description: 'Étirer aussi le cadre pendant la course, à la vitesse de la main.',
    },
    scheme: {
      title: 'Alterner clair et sombre',
      description: 'Les blocs d’un mode apparaissent et disparaissent avec lui.',
    },
    'turn-standing': {
      title: 'Tourner au sol',
      description: 'Quarts de tour au sol seulement, pour qu’aucune course ne survole le parcours.',
    },
    turn: { title: 'Tourner partout', description: 'Quarts de tour en plein saut aussi.' },
    panes: {
      title: 'Déplacer une seconde fenêtre',
      description: 'Le niveau se voit par deux volets, et l’on ne traverse que là où ils se touchent.',
    },
    world: 'Monde',
    deadlyFloor: { title: 'Sol mortel', description: 'Toucher le bas de la fenêtre tue.' },
    opensLight: { title: 'S’ouvre en mode clair', description: 'Sinon, il s’ouvre en mode sombre.' },
  },
  panes: {
    move: { first: 'Déplacer le premier volet', second: 'Déplacer le second volet' },
    resize: { first: 'Redimensionner le premier volet', second: 'Redimensionner le second volet' },
    travels: 'Voyage avec le volet',
  },

  turns: {
    title: 'Quarts de tour',
    add: { left: 'Ajouter un tour vers le mur de gauche', right: 'Ajouter un tour vers le mur de droite' },
    addHelp: 'Termine le parcours par un pivot et un nouveau segment.',
    segment: (index) => `Modifier le segment ${index} à l’endroit`,
    floor: (quarter) => `Son sol est ${FLOORS[quarter]}.`,
    remove: (first, last) =>
      first === last ? `Supprimer le segment ${first}` : `Supprimer les segments ${first} à ${last}`,
    removeLast: 'Supprimer le dernier quart de tour',
    noRoom:
      'Pas de place pour ce quart de tour après la dernière plateforme. Essayez l’autre mur, ou éloignez-la du bord.',
  },
  pins: {
    title: 'Ancres',
    about: 'Les bords dont la distance reste fixe quand la fenêtre est redimensionnée.',
    nothingSelected: 'Sélectionnez une plateforme ou un élément pour l’ancrer à un bord de la fenêtre.',
    axis: { x: 'Horizontal', y: 'Vertical' },
    x: { start: 'Gauche', centre: 'Centre', end: 'Droite', stretch: 'Étirer' },
    y: { start: 'Haut', centre: 'Centre', end: 'Bas', stretch: 'Étirer' },
    to: { left: 'Ancrer à gauche', right: 'Ancrer à droite', top: 'Ancrer en haut', bottom: 'Ancrer en bas' },
    stretchHelp: 'Avec Maj, le bloc s’étire entre les deux bords.',
    releaseHelp: 'Appuyez à nouveau pour libérer ce bord.',
  },
  handles: {
    path: (mechanic) => `${mechanic} : extrémité du trajet`,
    pathValue: (dx, dy) => `${dx} px à l’horizontale, ${dy} px vers le bas`,
    push: (mechanic) => `${mechanic} : direction et force`,
    carried: (mechanic) => `${mechanic} : faire glisser pour placer librement`,
  },
  ruler: {
    minW: 'Fenêtre la plus étroite où ce bloc existe',
    maxW: 'Fenêtre la plus large où ce bloc existe',
    minH: 'Fenêtre la plus basse où ce bloc existe',
    maxH: 'Fenêtre la plus haute où ce bloc existe',
    noLimit: 'Sans limite',
    w: (px) => `Largeur ${px}`,
    h: (px) => `Hauteur ${px}`,
  },
  ghosts: {
    light: 'Mode clair seulement',
    dark: 'Mode sombre seulement',
    minW: (px) => `Si largeur ≥ ${px}`,
    maxW: (px) => `Si largeur ≤ ${px}`,
    minH: (px) => `Si hauteur ≥ ${px}`,
    maxH: (px) => `Si hauteur ≤ ${px}`,
    other: 'Pas dans cette fenêtre',
  },
} satisfies Translation<'editor/stage/tools'>;
