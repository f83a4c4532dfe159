import { DEFAULT_FINISH } from '../theme/resolve';
import { LARGEST_SEED } from '../theme/seed';
import { choice, identifier, object, pixels, titleOf, type JsonSchema } from './document-schema';
import { TEXTURE_SIZE } from './drawing';
import type { BlendMode, LayerInfo, LayerParam } from './layer';

const MOST_COLORS = 16;
const MOST_POINTS = 2000;

const BLENDS: Record<BlendMode, string> = {
  normal: 'Covers what is beneath.',
  multiply: 'Darkens, as ink does.',
  screen: 'Lightens, as a lamp does.',
  overlay: 'Light colours lighten and dark ones darken. The hue beneath stays.',
  'soft-light': 'A gentler overlay.',
  'hard-light': 'A harsher overlay.',
  darken: 'Keeps the darker of the two.',
  lighten: 'Keeps the lighter of the two.',
  'color-dodge': 'Brightens strongly, toward white.',
  'color-burn': 'Deepens strongly, toward black.',
  difference: 'Subtracts one from the other.',
  none: 'Leaves the colour alone, and feeds only height, roughness, metalness and glow.',
};

export const share = (title: string, description: string, fallback?: number): JsonSchema => ({
  title,
  description,
  type: 'number',
  minimum: 0,
  maximum: 1,
  ...(fallback !== undefined && { default: fallback }),
});

export const flag = (title: string, description: string): JsonSchema => ({
  title,
  description,
  type: 'boolean',
  default: false,
});

export const seedSchema = (description: string): JsonSchema => ({
  title: 'Seed',
  description,
  type: 'integer',
  control: 'seed',
  minimum: 0,
  maximum: LARGEST_SEED,
});

export const colorsSchema = (title: string, description: string, most = MOST_COLORS): JsonSchema => ({
  title,
  description,
  type: ['string', 'array'],
  control: 'colors',
  items: { type: 'string', control: 'color' },
  minItems: 1,
  maxItems: most,
});

const POINT: JsonSchema = {
  type: 'array',
  items: { type: 'number', unit: 'px', minimum: -2 * TEXTURE_SIZE, maximum: 3 * TEXTURE_SIZE },
  minItems: 2,
  maxItems: 2,
};

function paramSchema(key: string, param: LayerParam): JsonSchema {
  const { type, ...rest } = param;
  const described = { title: titleOf(key), ...rest };
  switch (param.type) {
    case 'colors':
      return { ...described, ...colorsSchema(described.title, param.description ?? '') };
    case 'range': {
      const { minimum, maximum, unit } = param;
      const items: JsonSchema = { type: 'number', minimum, maximum, unit };
      return { ...described, type: ['number', 'array'], control: 'range', items, minItems: 2, maxItems: 2 };
    }
    case 'point':
      return { ...described, ...POINT, control: 'point' };
    case 'path':
      return {
        ...described,
        type: 'array',
        control: 'path',
        items: POINT,
        minItems: 2,
        maxItems: MOST_POINTS,
      };
    case 'image':
      return {
        ...described,
        type: 'string',
        control: 'image',
        pattern: '^data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/]+=*$',
        patternErrorMessage: 'Embed a PNG, JPEG or WebP as "data:image/png;base64,…". Nothing is fetched.',
      };
    default:
      return { ...described, type } as JsonSchema;
  }
}

/** The keys that every layer has, with one type's defaults. */
export function commonLayerKeys(info?: LayerInfo): Record<string, JsonSchema> {
  const finish = { ...DEFAULT_FINISH, ...info?.finish };
  return {
    id: identifier('Id', 'A name by which a mask, the night or a derived theme can refer to it.'),
    seed: seedSchema('Re-rolls this layer alone. Two layers of a type with one seed take the same places.'),
    hidden: flag('Hidden', 'It is not painted, but can still be a mask.'),
    opacity: share('Opacity', 'Scales all that it does, in every map.', finish.opacity),
    blend: choice('Blend', 'How its colour meets the colour beneath.', BLENDS, finish.blend),
    soften: pixels('Soften', 'The radius of a blur.', 0, 80, finish.soften),
    mask: {
      ...identifier('Mask', 'The id of another layer. This one shows only where that one paints.'),
      control: 'layer',
    },
    invertMask: flag('Invert mask', 'It shows only where the mask does not paint.'),
    height: pixels('Relief', 'Raises the surface, or cuts into it if negative.', -16, 16, finish.height),
    roughness: share('Roughness', 'Where it paints: 0 is a mirror and 1 is chalk.', finish.roughness),
    metalness: share('Metalness', 'Where it paints: 1 is bare metal.', finish.metalness),
    glow: share('Glow', 'How much light it gives off, in its own colour.', finish.glow),
  };
}

/** All the keys of one type of layer: what a form shows. */
export function layerSchema(info: LayerInfo): JsonSchema {
  const params = Object.entries(info.params);
  const own = Object.fromEntries(params.map(([key, param]) => [key, paramSchema(key, param)]));
  const required = params.filter(([, param]) => param.default === undefined).map(([key]) => key);
  const type: JsonSchema = { title: 'Type', description: info.description, type: 'string' };
  return object(
    `${info.title} layer`,
    info.description,
    { type, ...own, ...commonLayerKeys(info) },
    required,
  );
}

/** A layer of any type. Its `type` chooses the rest. */
export const anyLayerSchema = (types: readonly LayerInfo[]): JsonSchema => ({
  title: 'Layer',
  type: 'object',
  properties: {
    type: choice(
      'Type',
      'What it draws.',
      Object.fromEntries(types.map(({ key, description }) => [key, description])),
    ),
  },
  required: ['type'],
  allOf: types.map((info) => ({
    if: { properties: { type: { const: info.key } }, required: ['type'] },
    then: layerSchema(info),
  })),
});
