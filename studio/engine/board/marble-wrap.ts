// How a skin's square texture lies on a marble, and how each marble is turned.
import { cos, sin, TAU } from '../maths/elementary';
import { createRandom } from '../maths/random';

/** The share of the texture's width that half a marble shows. */
export const WRAP_SPAN = 0.9;
const MOST_LEAN = 0.6;
/** 1 would be a stereographic projection. A little more keeps the scale more even. */
const EYE = 1.4;

/**
 * For a point (x, y, z) of the unit sphere, the texture is read at 0.5 + x × this, 0.5 + y × this.
 * Each half takes a disc of it, and the two meet as mirror images, so there is no pole and no cut.
 */
export const wrapScale = (z: number): number => ((WRAP_SPAN / 2) * EYE) / (EYE + Math.abs(z));

/** A rotation, row by row: from the board's axes (east, south, up) to the marble's own. */
export type Turn = readonly number[];

export const UPRIGHT: Turn = [1, 0, 0, 0, 1, 0, 0, 0, 1];

export function turnOf(seed: number): Turn {
  const random = createRandom(seed);
  const [toward, spin] = [random.next() * TAU, random.next() * TAU];
  const lean = MOST_LEAN * Math.sqrt(random.next());
  const across = [cos(lean) * cos(toward), cos(lean) * sin(toward), -sin(lean)];
  const along = [-sin(toward), cos(toward), 0];
  return [
    ...across.map((part, axis) => part * cos(spin) + along[axis] * sin(spin)),
    ...across.map((part, axis) => along[axis] * cos(spin) - part * sin(spin)),
    ...[sin(lean) * cos(toward), sin(lean) * sin(toward), cos(lean)],
  ];
}
