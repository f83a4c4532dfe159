import type { Translation } from '../../translation';

const SAME_IN_2D = 'Das Level spielt sich in 2D genauso.';

export default {
  level: 'Level',
  cannotPlay: (cause) => `Dieses Level lässt sich nicht spielen: ${cause}`,
  rightEdge: 'Rechter Fensterrand',
  bottomEdge: 'Unterer Fensterrand',
  touchKeys: { left: 'Nach links', right: 'Nach rechts', jump: 'Springen' },
  turnsOnlyStanding: 'In diesem Level dreht sich das Fenster nur, während du stehst.',
  noWebGl: `3D braucht WebGL, das dieser Browser nicht bietet. ${SAME_IN_2D}`,
  contextLost: `Der Browser hat die 3D-Grafik beendet. ${SAME_IN_2D}`,
  notLoaded: {
    '1d': `Die Textansicht konnte nicht geladen werden. ${SAME_IN_2D}`,
    '3d': `Die 3D-Ansicht konnte nicht geladen werden. ${SAME_IN_2D}`,
  },
} satisfies Translation<'views/play'>;
