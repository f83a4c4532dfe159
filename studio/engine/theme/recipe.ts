// A theme or a skin with nothing left to look up: plain data, which is all that the painter and the views need.
import type { Color } from '../maths/color';
import type { Finish } from '../registry/layer';
import type { Side, SurfaceMaterial } from './document';

export interface RecipeLayer extends Finish {
  type: string;
  /** The version of its type's code, where that can change. So equal recipes always paint alike. */
  edition?: string;
  id?: string;
  /** Where the document writes it, and then where it overrides it. Empty for a layer that is only inherited. */
  pointers: readonly string[];
  /** Whether the last of those changes a layer that was there already. */
  overrides: boolean;
  /** Its own seed, written or not. Writing this number as its `seed` changes nothing. */
  seed: number;
  hidden: boolean;
  mask?: { layer: number; invert: boolean };
  /** As its type's `draw` takes them. */
  params: Readonly<Record<string, unknown>>;
}

/** One square texture. */
export interface Recipe {
  seed: number;
  tile: boolean;
  /** Opaque stops, from corner to corner, under all the layers. */
  base: readonly Color[];
  material: SurfaceMaterial;
  layers: readonly RecipeLayer[];
}

export const ROLES = [
  'surface',
  'gutter',
  'frame',
  'trim',
  'move',
  'push',
  'backdrop',
  'platform',
  'accent',
] as const;

export type Role = (typeof ROLES)[number];

/** Every role, written or derived, and the theme's own names. */
export type ThemePalette = Readonly<Record<Role | (string & {}), readonly Color[]>>;

export interface Trail {
  /** A particle's colours as it ages. */
  colors: readonly Color[];
  /** Of the narrow streak, from the marble backward. */
  core: readonly Color[];
  /** The most that show at once. The oldest make way. */
  particles: number;
  /** How many are thrown out as the marble falls. */
  burst: number;
  /** How long each lasts. */
  seconds: number;
}

export interface Theme extends Recipe {
  palette: ThemePalette;
  /** The id of the marbles that it is meant for. */
  skin: string;
  /** Whether it is the night form. A theme with no `night` never is. */
  isNight: boolean;
  /** What an ejected marble leaves behind it. */
  trail?: Trail;
}

/** Its `base` is the middle stop, which is the marble's colour under real light. It is always tiled. */
export interface Marble extends Recipe {
  /** From light to dark. */
  stops: readonly Color[];
}

export type Skin = Record<Side, Marble>;
