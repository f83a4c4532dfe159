import { Blend } from 'lucide-react';
import type { SkinDocument } from '../../engine/theme/document';
import type { DocumentKind } from './document-kind';
import { recipeKind } from './recipe';

export const skinKind: DocumentKind = {
  ...recipeKind,
  icon: Blend,
  template: (identity): SkinDocument => ({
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
  create: 'newSkin',
  commands: ['downloadTexture'],
  schema: async ({ layerTypes }) =>
    (await import('../../engine/registry/theme-schema')).skinSchema(layerTypes),
};
