import { translated } from '../language';

export const strings = translated('views/play', {
  level: 'Level',
  cannotPlay: (cause: string) => `This level cannot be played: ${cause}`,
  rightEdge: 'Right edge of the window',
  bottomEdge: 'Bottom edge of the window',
  touchKeys: { left: 'Move left', right: 'Move right', jump: 'Jump' },
  turnsOnlyStanding: 'In this level, the window turns only while you stand.',
  noWebGl: '3D needs WebGL, which this browser does not offer. The level plays the same in 2D.',
  contextLost: 'The browser has stopped 3D graphics. The level plays the same in 2D.',
  notLoaded: {
    '1d': 'The text view could not be loaded. The level plays the same in 2D.',
    '3d': 'The 3D view could not be loaded. The level plays the same in 2D.',
  },
});
