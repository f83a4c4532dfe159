import type { Translation } from '../../translation';

export default {
  noWebgl:
    'La vista 3D necesita WebGL 2, que este navegador no tiene o ha desactivado. La vista 2D funciona sin él.',
  contextLost: 'El navegador ha pausado los gráficos 3D. La vista volverá con ellos.',
} satisfies Translation<'views/three/board'>;
