import type { Translation } from '../../translation';

const SAME_IN_2D = 'El nivel se juega igual en 2D.';

export default {
  level: 'Nivel',
  cannotPlay: (cause) => `Este nivel no se puede jugar: ${cause}`,
  rightEdge: 'Borde derecho de la ventana',
  bottomEdge: 'Borde inferior de la ventana',
  touchKeys: { left: 'Ir a la izquierda', right: 'Ir a la derecha', jump: 'Saltar' },
  turnsOnlyStanding: 'En este nivel, la ventana solo gira si estás de pie.',
  noWebGl: `El 3D necesita WebGL, que este navegador no ofrece. ${SAME_IN_2D}`,
  contextLost: `El navegador ha detenido los gráficos 3D. ${SAME_IN_2D}`,
  notLoaded: {
    '1d': `No se ha podido cargar la vista de texto. ${SAME_IN_2D}`,
    '3d': `No se ha podido cargar la vista 3D. ${SAME_IN_2D}`,
  },
} satisfies Translation<'views/play'>;
