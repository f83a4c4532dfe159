// What **New** makes of each kind.
import type { LevelDocument } from '../../engine/level/document';
import type { SkinDocument, ThemeDocument } from '../../engine/theme/document';
import type { Identity } from '../workspace/naming';

export const PLAIN = {
  level: (identity: Identity): LevelDocument => ({
    kind: 'level',
    version: 1,
    ...identity,
    reference: { w: 1000, h: 560 },
    start: { x: 80, up: 0 },
    steps: [
      { rise: 56, gap: 64, w: 140 },
      { rise: 48, gap: 70, w: 120 },
      { rise: 60, gap: 58, w: 120 },
    ],
  }),
  theme: (identity: Identity): ThemeDocument => ({
    kind: 'theme',
    version: 1,
    ...identity,
    seed: 1,
    palette: { surface: ['#8d7fa6', '#6f7f9e'], vein: '#efe6d8' },
    material: { roughness: 0.5, metalness: 0 },
    layers: [
      { type: 'noise', id: 'clouds', colors: ['#000000', '#ffffff'], blend: 'soft-light', opacity: 0.6 },
      { type: 'veins', id: 'veins', color: '$vein' },
    ],
  }),
  skin: (identity: Identity): SkinDocument => ({
    kind: 'skin',
    version: 1,
    ...identity,
    seed: 1,
    layers: [
      { type: 'noise', id: 'clouds', colors: ['#000000', '#ffffff'], blend: 'soft-light', opacity: 0.4 },
    ],
    black: { stops: ['#3f8f8a', '#0f4a4d', '#04191c'] },
    white: { stops: ['#fff8ec', '#ffdfb0', '#c9965a'] },
  }),
};
