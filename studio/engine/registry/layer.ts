import type { Color } from '../maths/color';
import type { Random, Range } from '../maths/random';
import type { Drawing } from './drawing';
import type { BooleanSchema, Described, NumberSchema, StringSchema } from './param-schema';

type Pair = readonly [number, number];

/** A CSS colour or a `$palette` name, or a list of them. It arrives as a list. */
export interface ColorsParam extends Described {
  type: 'colors';
  default?: string | readonly string[];
}

/** A number, or `[low, high]` for each item to draw from. It arrives as a range. */
export interface RangeParam extends Described {
  type: 'range';
  minimum: number;
  maximum: number;
  unit?: string;
  default?: number | Range;
}

/** `[x, y]` on the texture. The studio gives it a handle. */
export interface PointParam extends Described {
  type: 'point';
  default?: Pair;
}

/** A list of points, each with a handle. */
export interface PathParam extends Described {
  type: 'path';
  default?: readonly Pair[];
}

/** An embedded PNG, JPEG or WebP, as a `data:` address. */
export interface ImageParam extends Described {
  type: 'image';
  default?: string;
}

/** One with no default is required. A theme's `density` multiplies the one named `count`. */
export type LayerParam =
  | NumberSchema
  | BooleanSchema
  | StringSchema
  | ColorsParam
  | RangeParam
  | PointParam
  | PathParam
  | ImageParam;

interface ParamValues {
  number: number;
  integer: number;
  boolean: boolean;
  string: string;
  colors: readonly Color[];
  range: Range;
  point: Pair;
  path: readonly Pair[];
  image: string;
}

/** What `draw` is given for these declarations, with their defaults filled in. */
export type LayerParams<Declared extends Record<string, LayerParam>> = {
  readonly [Key in keyof Declared]: Declared[Key] extends { enum: readonly (infer Choice)[] }
    ? Choice
    : ParamValues[Declared[Key]['type']];
};

export const BLEND_MODES = [
  'normal',
  'multiply',
  'screen',
  'overlay',
  'soft-light',
  'hard-light',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'difference',
  'none',
] as const;

export type BlendMode = (typeof BLEND_MODES)[number];

/** How a layer's drawing meets those under it. `opacity` scales all of it. */
export interface Finish {
  opacity: number;
  blend: BlendMode;
  /** The radius of a blur, in px. */
  soften: number;
  /** Added to the surface, in px. Negative cuts into it. */
  height: number;
  /** These two keep what lies beneath if left out. */
  roughness?: number;
  metalness?: number;
  /** How much light it gives off. */
  glow: number;
}

export interface TextOutline {
  /** For an `Area`, in ems from the start of the baseline. */
  rings: number[][];
  width: number;
}

/** What `draw` may use, beside its parameters. */
export interface LayerContext {
  /** Seeded by the theme and by this layer alone. */
  random: Random;
  /** Whether the picture must meet itself at the edges. */
  tile: boolean;
  /** The most samples along a side that a field can use. Nothing else may depend on it. */
  samples: number;
  /** One line in the bundled font. Only for a layer type that sets `usesFont`. */
  outline(text: string): TextOutline;
}

interface LayerTypeOf<Declared, Values> {
  /** Its `type` in a theme. Give the bare name: documents write `plugin/name`. */
  name: string;
  /** Its name in the gallery. */
  title: string;
  /** What it draws, in a sentence. */
  description: string;
  /** By key. Validation, completion, the form and the types that `draw` sees all come from them. */
  params: Declared;
  /** Its own defaults for the keys that every layer has. */
  finish?: Partial<Finish>;
  /** What shows it off in a gallery, as a theme would write it, and what a new layer starts with. */
  example?: Readonly<Record<string, unknown>>;
  /** Set it to call `context.outline`. */
  usesFont?: boolean;
  /** Pure: the same arguments give the same drawing. */
  draw(params: Values, context: LayerContext): Drawing;
}

/** A layer type as the engine holds it, with its own types forgotten. */
export type LayerType = LayerTypeOf<Readonly<Record<string, LayerParam>>, Readonly<Record<string, unknown>>>;

/** What leaves the runtime about a layer type: data, from which schemas and forms are made. */
export type LayerInfo = Omit<LayerType, 'name' | 'draw'> & { key: string };

/** Declares something that a theme or a skin can be painted with. The types of its parameters are inferred. */
export function defineLayer<const Declared extends Record<string, LayerParam>>(
  layer: LayerTypeOf<Declared, LayerParams<Declared>>,
): LayerType {
  return layer as unknown as LayerType;
}
