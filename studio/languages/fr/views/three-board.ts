import type { Translation } from '../../translation';

export default {
  noWebgl: 'La vue 3D nécessite WebGL 2, absent ou désactivé dans ce navigateur. La vue 2D fonctionne sans.',
  contextLost: 'Le navigateur a suspendu l’affichage 3D. La vue reviendra avec lui.',
} satisfies Translation<'views/three/board'>;
