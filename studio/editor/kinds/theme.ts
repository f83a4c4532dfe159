import { Palette } from 'lucide-react';
import type { ThemeDocument } from '../../engine/theme/document';
import type { DocumentKind } from './document-kind';
import { recipeKind } from './recipe';

export const themeKind: DocumentKind = {
  ...recipeKind,
  icon: Palette,
  template: (identity): ThemeDocument => ({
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
  create: 'newTheme',
  commands: ['derive', 'downloadTexture', 'showNight', 'showDay'],
  schema: async ({ layerTypes }) =>
    (await import('../../engine/registry/theme-schema')).themeSchema(layerTypes),
};
