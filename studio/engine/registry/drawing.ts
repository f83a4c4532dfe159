// What a layer type returns. One painter makes the picture, the maps, the SVG and the 3D relief from it.
import type { Color } from '../maths/color';

/** The side of the square on which every length is measured, whatever size is painted. y grows downward. */
export const TEXTURE_SIZE = 640;

/** A filled circle, centred on `x` and `y`. */
export interface Disc {
  type: 'disc';
  x: number;
  y: number;
  r: number;
  color: Color;
}

/** A stroke through its points. */
export interface Line {
  type: 'line';
  /** x, y, x, y… */
  points: readonly number[];
  /** One for the whole line, or one at each point. Its ends are round. */
  width: number | readonly number[];
  color: Color;
  /** In 3D, `resin` is a raised glassy band, and `tube` is a tube of light for as long as its layer glows. */
  form?: 'resin' | 'tube';
}

/** A filled shape. */
export interface Area {
  type: 'area';
  /** Closed outlines, each x, y, x, y… One that winds the other way cuts a hole. */
  rings: readonly (readonly number[])[];
  color: Color;
}

/** An embedded image. */
export interface Bitmap {
  type: 'bitmap';
  /** A `data:` address of a PNG, JPEG or WebP. */
  src: string;
  /** Its centre. */
  x: number;
  y: number;
  /** Its longer side. */
  size: number;
  /** Degrees, clockwise. */
  angle: number;
}

/** In a tiled theme, the painter repeats a mark that crosses an edge on the opposite side. */
export type Mark = Disc | Line | Area | Bitmap;

/** Evenly spaced `colors`. A lone colour fades in from nothing. The position along them is also the height. */
interface Ramped {
  colors: readonly Color[];
}

/** Colours that run from one point of the texture to another. */
export interface Gradient extends Ramped {
  type: 'gradient';
  /** `radial` is centred on `from`, and reaches `to`. */
  shape: 'linear' | 'radial';
  from: readonly [x: number, y: number];
  to: readonly [x: number, y: number];
  /** Past its ends it runs back and forth, in place of holding its last colour. */
  reflect?: boolean;
}

/** Colours by a grid of samples. In a tiled theme, make it meet itself at the edges, as a linear gradient must too. */
export interface Field extends Ramped {
  type: 'field';
  /** Samples along each side, taken at the centres of as many cells. The painter smooths them up. */
  samples: number;
  /** Row by row, from 0 at the first colour to 1 at the last. */
  values: Float32Array;
  /**
   * Makes `values` phases, which are looked up in this table: it spans 1, repeats, and has a power of two of
   * entries. That is done after smoothing, so a few samples give edges that are sharp at any size.
   */
  profile?: Float32Array;
  /** With a `profile`: the phase that is gained across the texture, along x and y. Whole, in a tiled theme. */
  slope?: readonly [x: number, y: number];
  /** How much of each sample is painted, from 0 to 1. All, if left out. */
  cover?: Float32Array;
  /** From 0 to 1, where the height is not to follow `values`. */
  heights?: Float32Array;
}

/** What `draw` returns. Marks are painted in order, on a square of `TEXTURE_SIZE`. */
export type Drawing = readonly Mark[] | Gradient | Field;

export const isMarks = (drawing: Drawing): drawing is readonly Mark[] => Array.isArray(drawing);
