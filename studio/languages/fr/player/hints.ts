import type { Translation } from '../../translation';
import { counted, list } from '../grammar';

function duration(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes && `${minutes} min`, rest && `${rest} s`].filter(Boolean).join(' ');
}

const shade = (scheme: string): string => (scheme === 'dark' ? 'sombre' : 'clair');

export default {
  title: 'Indices',
  paused: 'Le jeu est en pause',
  close: 'Retour au jeu',
  headings: ['Ce qui est en jeu', 'Le rôle de chacun', 'Quoi essayer'],
  opensAfter: ({ seconds, deaths }) =>
    `S’ouvre après encore ${duration(seconds)} de jeu, ou ${counted(deaths, 'mort', 'morts')} de plus.`,
  opensLater: 'S’ouvre plus tard.',
  ready: (rung, count) => `L’indice ${rung} sur ${count} est prêt.`,
  readyLabel: 'Indices : un nouvel indice est prêt',
  follows: 'Cet indice dépend de la fenêtre : revenez-y après l’avoir modifiée.',
  levers: {
    resize: {
      title: 'Redimensionner',
      hint: 'Chaque élément garde sa distance à un côté de la fenêtre : déplacer un bord peut donc ouvrir ou combler un vide.',
    },
    drag: {
      title: 'Tirer un bord',
      hint: 'Vous pouvez déplacer un bord en pleine course. Ce qui y est ancré bouge aussi, et peut vous porter ou vous pousser.',
    },
    scheme: {
      title: 'Clair et sombre',
      hint: 'Vous pouvez passer de l’un à l’autre à tout moment, même en l’air.',
    },
    panes: {
      title: 'Deux fenêtres',
      hint: 'On ne traverse que là où les deux fenêtres se touchent. La seconde se déplace, et emporte ce qui s’y tient.',
    },
    anywhere: {
      title: 'Quarts de tour',
      hint: 'En tournant, un côté de la fenêtre devient le sol. Cela marche aussi en l’air.',
    },
    standing: {
      title: 'Quarts de tour',
      hint: 'En tournant, un côté de la fenêtre devient le sol. Cela ne marche que les pieds au sol.',
    },
  },
  basics: [
    {
      title: 'Courir',
      hint: 'Un saut garde la vitesse de votre course : avec de l’élan, vous allez plus loin.',
    },
    { title: 'Sauter', hint: 'Plus vous maintenez le saut, plus vous montez haut.' },
  ],
  deadlyFloor: { title: 'Sol mortel', hint: 'Tomber tout en bas de la fenêtre met fin à la course.' },
  subjects: {
    start: 'Le départ',
    step: 'Une plateforme',
    pickup: 'Un objet à ramasser',
    goal: 'L’arrivée',
    gate: 'Quelque chose',
  },
  faults: {
    absent: 'manque',
    outside: 'se trouve au-delà du bord',
    far: 'est loin de tout appui',
    covered: 'disparaît sous autre chose',
    shut: 'barre peut-être la route',
  },
  amounts: ['', 'un peu ', '', 'beaucoup '],
  across: ['plus étroite', 'plus large'],
  down: ['moins haute', 'plus haute'],
  resize: (changes) => `Rendez la fenêtre ${list(changes)}.`,
  atThisSize: (what) => `${what} à cette taille.`,
  onItsSide: 'Quand la fenêtre est couchée, les curseurs Largeur et Hauteur sont inversés.',
  scheme: (to) => `Passez en mode ${shade(to)}.`,
  inTheScheme: (what, scheme) => `${what} en mode ${shade(scheme)}.`,
  turns: { 1: 'la fenêtre vers la gauche', 2: 'la fenêtre d’un demi-tour', 3: 'la fenêtre vers la droite' },
  turnNow: (how) => `Tournez ${how}.`,
  turnLater: (how) => `Au bout du chemin, tournez ${how}.`,
  turnWhy: 'Certaines plateformes sont prévues pour un autre sol.',
  turnStanding: 'Il faut avoir les pieds au sol pour tourner.',
  drag: {
    action: 'Tirez un bord en pleine course.',
    why: 'Aucune taille ne semble convenir à tout le parcours.',
  },
  alternate: {
    action: 'Alternez entre clair et sombre en chemin.',
    why: 'Chacun a une partie du chemin qui manque à l’autre.',
  },
  explore: {
    resize: 'Essayez une taille de fenêtre très différente.',
    scheme: 'Alternez entre clair et sombre.',
  },
  exploreWhy: 'Un élément de ce niveau n’est pas là pour l’instant.',
  try: {
    panes:
      'Amenez la seconde fenêtre contre la première, entrez-y, puis déplacez-la encore pour voir ce qu’il y a plus loin.',
    resize: 'Gardez à peu près cette taille, et ajustez un bord là où un saut ou un passage semble juste.',
    drag: 'Tirez un bord en pleine course, et regardez ce qui bouge avec lui.',
    scheme: 'Alternez entre clair et sombre là où vous bloquez.',
    turn: 'Tournez la fenêtre là où vous bloquez, et voyez ce qui devient un sol.',
  },
  tryWhy: 'Rien ne semble manquer avec la fenêtre actuelle.',
  collect: {
    action: 'Cherchez ce qu’il reste à ramasser.',
    why: 'L’arrivée reste fermée tant que vous n’avez pas tout.',
  },
  technique: {
    action: 'Prenez de l’élan, sautez tout au bord et maintenez le saut pour monter au plus haut.',
    why: 'Après un raté, maintenez Rembobiner pour refaire ce seul saut.',
  },
} satisfies Translation<'player/hints'>;
