// The handles of a layer, worked out from the kinds of its type's parameters, so that any plugin's layer has them.
import { clamp } from '../../../../engine/maths/geometry';
import { titleOf } from '../../../../engine/registry/document-schema';
import { TEXTURE_SIZE } from '../../../../engine/registry/drawing';
import type { LayerInfo } from '../../../../engine/registry/layer';
import type { NumberSchema } from '../../../../engine/registry/param-schema';
import type { RecipeLayer } from '../../../../engine/theme/recipe';
import { strings } from '../strings';

export type Pair = readonly [x: number, y: number];

export interface Grip {
  /** The parameter that it sets. */
  key: string;
  /** Its place in a path. */
  index?: number;
  type: 'point' | 'vertex' | 'size' | 'angle';
  label: string;
  /** Its value, in words. */
  reading: string;
  at: Pair;
  /** The parameter's value, once the handle has been dragged from one place to another. */
  dragged(from: Pair, to: Pair, snaps: boolean): unknown;
  /** The same for an arrow key, which goes one way by some steps. */
  nudged(by: Pair): unknown;
}

export interface Rig {
  grips: Grip[];
  /** Thin lines that show which handles belong together. */
  ties: [Pair, Pair][];
  paths: { key: string; points: readonly Pair[]; isClosed: boolean }[];
}

const GRID = 20;
const ANGLE_STEP = 15;
const ANGLE_REACH = 110;
/** Any nearer, and the size handle would hide the point. */
const LEAST_SIZE_REACH = 30;

/** In whole px, within what the schema allows. */
export const placeAt = ([x, y]: Pair, snaps = false): Pair => {
  const step = snaps ? GRID : 1;
  const tidy = (px: number): number =>
    clamp(Math.round(px / step) * step, -2 * TEXTURE_SIZE, 3 * TEXTURE_SIZE) + 0;
  return [tidy(x), tidy(y)];
};

const toward = ([x, y]: Pair, [dx, dy]: Pair, by = 1): Pair => [x + dx * by, y + dy * by];

const within = (value: number, { minimum = -Infinity, maximum = Infinity }: NumberSchema): number =>
  clamp(value, minimum, maximum) + 0;

function placeGrip(
  at: Pair,
  valueWith: (place: Pair) => unknown,
): Pick<Grip, 'at' | 'reading' | 'dragged' | 'nudged'> {
  return {
    at,
    reading: at.join(', '),
    dragged: (_from, to, snaps) => valueWith(placeAt(to, snaps)),
    nudged: (by) => valueWith(placeAt(toward(at, by))),
  };
}

function angleGrip(centre: Pair, along: Pair, degrees: number, schema: NumberSchema): Grip {
  const least = schema.minimum ?? -180;
  const turned = (to: number): number =>
    within(to, schema) === to ? to + 0 : within(least + ((((to - least) % 360) + 360) % 360), schema);
  return {
    key: 'angle',
    type: 'angle',
    label: schema.title ?? titleOf('angle'),
    reading: `${degrees}°`,
    at: toward(centre, along, ANGLE_REACH),
    dragged(_from, [x, y], snaps) {
      const step = snaps ? ANGLE_STEP : 1;
      return turned(Math.round((Math.atan2(y - centre[1], x - centre[0]) * 180) / Math.PI / step) * step);
    },
    nudged: ([dx, dy]) => turned(Math.round(degrees) + dx + dy),
  };
}

function sizeGrip(key: string, centre: Pair, across: Pair, px: number, schema: NumberSchema): Grip {
  return {
    key,
    type: 'size',
    label: schema.title ?? titleOf(key),
    reading: `${px} ${schema.unit ?? ''}`.trim(),
    at: toward(centre, across, Math.max(px / 2, LEAST_SIZE_REACH)),
    dragged(from, to, snaps) {
      const step = snaps ? GRID : 1;
      const grown = px + 2 * ((to[0] - from[0]) * across[0] + (to[1] - from[1]) * across[1]);
      return within(Math.round(grown / step) * step, schema);
    },
    nudged: ([dx, dy]) => within(Math.round(px) + dx - dy, schema),
  };
}

export function rigOf({ type, params }: RecipeLayer, types: readonly LayerInfo[]): Rig {
  const declared = types.find(({ key }) => key === type)?.params ?? {};
  const keysOf = (kind: string): string[] =>
    Object.keys(declared).filter((key) => declared[key].type === kind);
  const numeric = [...keysOf('number'), ...keysOf('integer')];

  const points = keysOf('point').map((key): Grip => ({
    key,
    type: 'point',
    label: declared[key].title ?? titleOf(key),
    ...placeGrip(params[key] as Pair, (place) => place),
  }));
  const paths = keysOf('path').map((key) => ({
    key,
    points: params[key] as Pair[],
    isClosed: params.closed === true,
  }));
  const vertices = paths.flatMap(({ key, points }) =>
    points.map((at, index): Grip => ({
      key,
      index,
      type: 'vertex',
      label: strings.handles.vertex(index),
      ...placeGrip(at, (place) => points.with(index, place)),
    })),
  );

  const arms: Grip[] = [];
  const centre = points[0]?.at;
  if (centre) {
    const degrees = numeric.includes('angle') ? (params.angle as number) : 0;
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
    const size = ['size', 'width'].find((key) => numeric.includes(key));
    if (size)
      arms.push(sizeGrip(size, centre, [sin, -cos], params[size] as number, declared[size] as NumberSchema));
    if (numeric.includes('angle'))
      arms.push(angleGrip(centre, [cos, sin], degrees, declared.angle as NumberSchema));
  }
  const tied = points.length === 2 ? [points[1], ...arms] : arms;
  return { grips: [...points, ...vertices, ...arms], ties: tied.map(({ at }) => [centre, at]), paths };
}
