import { DEFAULT_MATERIAL, DEFAULT_SKIN, DEFAULT_TRAIL, MOST_PARTICLES } from '../theme/document';
import type { Role } from '../theme/recipe';
import { MOST_DENSITY } from '../theme/resolve';
import { documentSchema, identifier, object, titleOf, type JsonSchema } from './document-schema';
import type { LayerInfo } from './layer';
import { anyLayerSchema, colorsSchema, flag, seedSchema, share } from './layer-schema';

const ROLE_MEANINGS: Record<Role, [description: string, mostStops: number]> = {
  surface: ['What lies under the layers, from corner to corner: up to 3 stops.', 3],
  gutter: ['The ring in which ejected marbles rest: up to 2 stops.', 2],
  frame: ["The board's outer edge.", 2],
  trim: ['The line round the field.', 2],
  move: ['The hint on a free destination.', 1],
  push: ['The hint on a marble that can be pushed.', 1],
  backdrop: ['In a level: what lies behind everything, from top to bottom.', 4],
  platform: ['In a level: the plain blocks.', 3],
  accent: ['In a level: the top edge of the plain blocks.', 2],
};

const ownNames = (description: string): JsonSchema => ({
  title: 'Palette',
  description,
  type: 'object',
  propertyNames: {
    pattern: '^[A-Za-z][A-Za-z0-9_-]{0,63}$',
    patternErrorMessage: 'Use letters, digits and hyphens, starting with a letter, and no "$".',
  },
  additionalProperties: colorsSchema('Colour', 'A CSS colour, or a list of them.'),
});

const paletteSchema: JsonSchema = {
  ...ownNames('Colours that layers name as "$name". A role that is left out is derived from the surface.'),
  properties: Object.fromEntries(
    Object.entries(ROLE_MEANINGS).map(([role, meaning]) => [role, colorsSchema(titleOf(role), ...meaning)]),
  ),
};

const materialSchema = (roughness: number): JsonSchema =>
  object('Material', 'How it takes the light in 3D, where no layer says otherwise.', {
    roughness: share('Roughness', '0 is a mirror and 1 is chalk.', roughness),
    metalness: share('Metalness', '1 is bare metal.', DEFAULT_MATERIAL.metalness),
    clearcoat: share('Clearcoat', 'A coat of lacquer over it all.', DEFAULT_MATERIAL.clearcoat),
    iridescence: share(
      'Iridescence',
      'Hues that shift with the angle, as on a shell.',
      DEFAULT_MATERIAL.iridescence,
    ),
  });

const layersSchema = (types: readonly LayerInfo[], description: string): JsonSchema => ({
  title: 'Layers',
  description,
  type: 'array',
  items: anyLayerSchema(types),
});

const factor = (title: string, description: string): JsonSchema => ({
  title,
  description,
  type: 'number',
  minimum: 0.2,
  maximum: MOST_DENSITY,
  default: 1,
});

const particleCount = (title: string, description: string, fallback: number): JsonSchema => ({
  title,
  description,
  type: 'integer',
  minimum: 0,
  maximum: MOST_PARTICLES,
  default: fallback,
});

const trailSchema = object('Trail', 'What an ejected marble leaves behind it. A theme without it has none.', {
  colors: {
    ...colorsSchema('Colours', 'Those of a particle, from young to old.', 4),
    default: DEFAULT_TRAIL.colors,
  },
  core: {
    ...colorsSchema('Core', 'The narrow streak, from the marble backward.', 2),
    default: DEFAULT_TRAIL.core,
  },
  particles: particleCount(
    'Particles',
    'The most that show at once: the oldest make way. 0 turns off an inherited trail.',
    DEFAULT_TRAIL.particles,
  ),
  burst: particleCount('Burst', 'How many are thrown out as the marble falls.', DEFAULT_TRAIL.burst),
  seconds: {
    title: 'Lifetime',
    description: 'How long each particle lasts.',
    type: 'number',
    minimum: 0.1,
    maximum: 2,
    default: DEFAULT_TRAIL.seconds,
    unit: 's',
  },
});

export function themeSchema(types: readonly LayerInfo[]): JsonSchema {
  const parts: Record<string, JsonSchema> = {
    seed: { ...seedSchema('Re-rolls every layer.'), default: 0 },
    tile: flag('Seamless', 'Makes every layer seamless.'),
    density: factor('Density', 'Multiplies the "count" of each layer, which is never less than 1.'),
    intensity: factor('Intensity', 'Multiplies the opacity of each layer, which is never more than 1.'),
    skin: {
      ...identifier('Skin', 'The id of the marbles that it is shown and checked with.'),
      control: 'skin',
      default: DEFAULT_SKIN,
    },
    palette: paletteSchema,
    material: materialSchema(DEFAULT_MATERIAL.roughness),
    trail: trailSchema,
    layers: layersSchema(
      types,
      'From the bottom up, over any that are inherited. One with the id of an inherited layer changes that layer.',
    ),
  };
  return documentSchema(
    'theme',
    'A palette, a material and an ordered list of layers.',
    {
      extends: { ...identifier('Extends', 'The id of the theme that it is derived from.'), control: 'theme' },
      ...parts,
      night: object('Night', 'What changes at night. A theme without it ignores the night.', parts),
    },
    ['kind', 'version', 'id'],
  );
}

export function skinSchema(types: readonly LayerInfo[]): JsonSchema {
  const side = (title: string, description: string): JsonSchema =>
    object(
      title,
      description,
      {
        stops: {
          ...colorsSchema('Stops', 'From light to dark. The middle one is its colour in 3D.', 5),
          type: 'array',
          minItems: 3,
        },
        material: materialSchema(0.2),
        layers: layersSchema(types, 'Over the shared layers. One with the id of a shared layer changes it.'),
      },
      ['stops'],
    );
  return documentSchema(
    'skin',
    'The look of the marbles of both sides.',
    {
      seed: { ...seedSchema('Re-rolls every layer.'), default: 0 },
      palette: ownNames('Colours that layers name as "$name". "$surface" is the stops of the side.'),
      material: materialSchema(0.2),
      layers: layersSchema(types, 'For both sides, from the bottom up.'),
      black: side('Black', 'The side that moves first.'),
      white: side('White', 'The side that moves second.'),
    },
    ['kind', 'version', 'id', 'black', 'white'],
  );
}
