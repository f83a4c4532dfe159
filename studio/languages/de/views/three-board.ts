import type { Translation } from '../../translation';

export default {
  noWebgl:
    'Die 3D-Ansicht braucht WebGL 2, das in diesem Browser fehlt oder abgeschaltet ist. Die 2D-Ansicht geht auch ohne.',
  contextLost: 'Der Browser hat die 3D-Grafik angehalten. Die Ansicht kommt mit ihr zurück.',
} satisfies Translation<'views/three/board'>;
