import { Palette } from 'lucide-react';
import type { DocumentKind } from './document-kind';
import { PLAIN } from './plain';
import { recipeKind } from './recipe';

export const themeKind: DocumentKind = {
  ...recipeKind,
  icon: Palette,
  template: PLAIN.theme,
  create: 'newTheme',
  commands: ['derive', 'downloadTexture', 'showNight', 'showDay'],
  schema: async ({ layerTypes }) =>
    (await import('../../engine/registry/theme-schema')).themeSchema(layerTypes),
};
