import { translated } from '../../language';

export const STRINGS = translated('views/three/board', {
  noWebgl:
    'The 3D view needs WebGL 2, which this browser lacks or has switched off. The 2D view works without it.',
  contextLost: 'The browser has paused 3D graphics. The view comes back when they do.',
});
