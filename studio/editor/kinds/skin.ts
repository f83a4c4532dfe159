import { Blend } from 'lucide-react';
import type { DocumentKind } from './document-kind';
import { PLAIN } from './plain';
import { recipeKind } from './recipe';

export const skinKind: DocumentKind = {
  ...recipeKind,
  icon: Blend,
  template: PLAIN.skin,
  create: 'newSkin',
  commands: ['downloadTexture'],
  schema: async ({ layerTypes }) =>
    (await import('../../engine/registry/theme-schema')).skinSchema(layerTypes),
};
