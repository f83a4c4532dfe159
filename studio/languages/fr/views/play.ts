import type { Translation } from '../../translation';

const SAME_IN_2D = 'Le niveau se joue de la même façon en 2D.';

export default {
  level: 'Niveau',
  cannotPlay: (cause) => `Impossible de jouer à ce niveau : ${cause}`,
  rightEdge: 'Bord droit de la fenêtre',
  bottomEdge: 'Bord inférieur de la fenêtre',
  touchKeys: { left: 'Aller à gauche', right: 'Aller à droite', jump: 'Sauter' },
  turnsOnlyStanding: 'Dans ce niveau, la fenêtre ne tourne que si vous avez les pieds au sol.',
  noWebGl: `La 3D nécessite WebGL, que ce navigateur ne propose pas. ${SAME_IN_2D}`,
  contextLost: `Le navigateur a arrêté l’affichage 3D. ${SAME_IN_2D}`,
  notLoaded: {
    '1d': `Impossible de charger la vue texte. ${SAME_IN_2D}`,
    '3d': `Impossible de charger la vue 3D. ${SAME_IN_2D}`,
  },
} satisfies Translation<'views/play'>;
