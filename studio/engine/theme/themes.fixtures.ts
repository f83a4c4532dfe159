import { readdirSync, readFileSync } from 'node:fs';
import { builtInLayers, builtInLayerTypes } from '../../hosts/built-in-layers';
import { nodePaintHost } from '../../hosts/node/paint-host';
import { createLibrary } from './document';
import { createThemeRuntime } from './local-runtime';
import { resolveTheme } from './resolve';

export const builtIns = ['themes', 'skins'].flatMap((folder) =>
  readdirSync(`recipes/${folder}`).map((name) =>
    JSON.parse(readFileSync(`recipes/${folder}/${name}`, 'utf8')),
  ),
);

export const newRuntime = (registry = builtInLayers) => createThemeRuntime(registry, nodePaintHost);

export const runtime = newRuntime();

export const theme = (parts = {}) => ({ kind: 'theme', version: 1, id: 'sample', ...parts });

export const resolved = (parts, { others = [], night = false, types = builtInLayerTypes } = {}) =>
  resolveTheme(theme(parts), createLibrary(others), types, { night });

export const recipeOf = (parts, options = {}) => resolved(parts, options).theme;

export const paint = async (parts, map = 'picture', size = 64) =>
  (await runtime.paint(recipeOf(parts), size, [map]))[map];

/** A rectangle, as a layer. */
export const patch = (fill, [left, top, right, bottom] = [160, 160, 480, 480], more = {}) => ({
  type: 'path',
  points: [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ],
  smooth: false,
  width: 0,
  fill,
  ...more,
});

/** The channels of the pixel at a place on the 640 px texture. */
export function sampleAt(map, x, y, size = 64) {
  const channels = map.length / (size * size);
  const start = (Math.floor((y * size) / 640) * size + Math.floor((x * size) / 640)) * channels;
  return [...map.subarray(start, start + Math.min(3, channels))];
}

export const meanDifference = (one, other) =>
  one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) / one.length;

export const areSame = (one, other) =>
  one.length === other.length && one.every((value, at) => value === other[at]);
