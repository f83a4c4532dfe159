// From a theme or a skin that has passed its schema to its recipe.
import { LIMITS } from '../document/limits';
import { colorAt, type Color } from '../maths/color';
import { clamp } from '../maths/geometry';
import type { Finish, LayerInfo, LayerParam } from '../registry/layer';
import {
  DEFAULT_TRAIL,
  type Library,
  type Side,
  type SkinDocument,
  type ThemeDocument,
  type WrittenColors,
} from './document';
import type { Flaw } from './flaw';
import { lineage, Merged, type MergedLayer } from './merge';
import { PaletteReader } from './palette';
import type { Marble, RecipeLayer, Skin, Theme, Trail } from './recipe';

export const DEFAULT_FINISH: Finish = { opacity: 1, blend: 'normal', soften: 0, height: 0, glow: 0 };
export const MOST_DENSITY = 2.2;

interface Reading {
  types: readonly LayerInfo[];
  colors: PaletteReader;
  flaws: Flaw[];
  density: number;
  intensity: number;
}

const opaque = ([red, green, blue]: Color): Color => [red, green, blue, 1];

function paramOf(key: string, param: LayerParam, layer: MergedLayer, { colors, density }: Reading): unknown {
  const value = layer.value[key] ?? param.default;
  if (param.type === 'colors')
    return colors.read({ value: value as WrittenColors, pointer: layer.origins.get(key) });
  if (param.type === 'range') {
    const ends = [value as number | number[]].flat();
    return [Math.min(...ends), Math.max(...ends)];
  }
  if (key !== 'count' || param.type !== 'integer' || value === 0) return value;
  const most = Math.round((param.maximum ?? Infinity) * MOST_DENSITY);
  return clamp(Math.round((value as number) * density), 1, most);
}

function maskOf(index: number, all: readonly MergedLayer[], flaws: Flaw[]): RecipeLayer['mask'] {
  const { value, origins } = all[index];
  if (value.mask === undefined) return undefined;
  const pointer = origins.get('mask');
  const indexOf = (id: string): number => all.findIndex((other) => other.value.id === id);
  const layer = indexOf(value.mask);
  if (layer < 0) {
    const known = all.flatMap((other) => (other.value === value ? [] : (other.value.id ?? [])));
    flaws.push({ type: 'unknown-mask', pointer, written: value.mask, known });
    return undefined;
  }
  const chain: string[] = [];
  for (let id: string | undefined = value.mask; id && !chain.includes(id); id = all[indexOf(id)]?.value.mask)
    chain.push(id);
  if (!chain.includes(value.id!)) return { layer, invert: value.invertMask ?? false };
  flaws.push({ type: 'mask-cycle', pointer, chain: [value.id!, ...chain] });
  return undefined;
}

function layersOf(merged: readonly MergedLayer[], reading: Reading): RecipeLayer[] {
  const { types, flaws, intensity } = reading;
  if (merged.length > LIMITS.layers) {
    flaws.push({ type: 'too-many-layers', pointer: '/layers' });
    return [];
  }
  const layers = merged.map((layer, index): RecipeLayer => {
    const { value, pointers, overrides, seed, origins } = layer;
    const info: (LayerInfo & Pick<RecipeLayer, 'edition'>) | undefined = types.find(
      ({ key }) => key === value.type,
    );
    if (!info) {
      const known = types.map(({ key }) => key);
      flaws.push({ type: 'unknown-type', pointer: origins.get('type'), written: value.type, known });
    }
    const { type, id, opacity, blend, soften, height, roughness, metalness, glow } = {
      ...DEFAULT_FINISH,
      ...info?.finish,
      ...value,
    };
    const params = Object.entries(info?.params ?? {}).map(([key, param]) => [
      key,
      paramOf(key, param, layer, reading),
    ]);
    return {
      ...{ type, id, pointers, overrides, seed, blend, soften, height, roughness, metalness, glow },
      ...(info?.edition && { edition: info.edition }),
      opacity: clamp(opacity * intensity, 0, 1),
      hidden: value.hidden === true || !info,
      mask: maskOf(index, merged, flaws),
      params: Object.fromEntries(params),
    };
  });
  const declared = layers.reduce((sum, { params }) => sum + (Number(params.count) || 0), 0);
  if (declared <= LIMITS.shapes) return layers;
  flaws.push({ type: 'too-many-shapes', pointer: '/layers' });
  return [];
}

function trailOf({ trail, trailOrigins }: Merged, reader: PaletteReader): Trail | undefined {
  if (!trail) return undefined;
  const written = { ...DEFAULT_TRAIL, ...trail };
  const [colors, core] = (['colors', 'core'] as const).map((key) =>
    reader.read({ value: written[key], pointer: trailOrigins.get(key) }),
  );
  return written.particles > 0 ? { ...written, colors, core } : undefined;
}

/** Gives a recipe whatever the flaws, with a stand-in for each, so that an editor always has a picture. */
export function resolveTheme(
  written: ThemeDocument,
  library: Library,
  types: readonly LayerInfo[],
  { night = false } = {},
): { theme: Theme; flaws: Flaw[] } {
  const flaws: Flaw[] = [];
  const merged = new Merged(flaws);
  let [density, intensity, isNight] = [1, 1, false];
  for (const each of lineage(written, library, flaws)) {
    const isOwn = each === written;
    const dark = night ? each.night : undefined;
    merged.add(each, isOwn ? '' : undefined);
    if (dark) merged.add(dark, isOwn ? '/night' : undefined, 'night ');
    density *= dark?.density ?? each.density ?? 1;
    intensity *= dark?.intensity ?? each.intensity ?? 1;
    isNight ||= dark !== undefined;
  }
  const { seed, tile, material, skin } = merged;
  if (skin.pointer && !library.skin(skin.value))
    flaws.push({
      type: 'unknown-skin',
      pointer: skin.pointer,
      written: skin.value,
      known: library.ids('skin'),
    });

  const colors = new PaletteReader(merged.palette, flaws);
  const palette = colors.all();
  const layers = layersOf(merged.layers, { types, colors, flaws, density, intensity });
  const base = palette.surface.map(opaque);
  const trail = trailOf(merged, colors);
  const theme = { seed, tile, base, material, layers, palette, skin: skin.value, isNight };
  return { theme: trail ? { ...theme, trail } : theme, flaws };
}

export function resolveSkin(
  written: SkinDocument,
  types: readonly LayerInfo[],
): { skin: Skin; flaws: Flaw[] } {
  const flaws: Flaw[] = [];
  function marbleOf(side: Side): Marble {
    const merged = new Merged(flaws);
    merged.add({ material: { roughness: 0.2 } }, undefined);
    merged.add(written, '');
    merged.add(written[side], `/${side}`);
    merged.palette.set('surface', { value: written[side].stops, pointer: `/${side}/stops` });
    const colors = new PaletteReader(merged.palette, flaws, ['surface', 'trim']);
    const stops = colors.all().surface.map(opaque);
    const layers = layersOf(merged.layers, { types, colors, flaws, density: 1, intensity: 1 });
    // The two sides share layers, and would otherwise share a pattern.
    const seed = merged.seed + (side === 'white' ? 0x40000000 : 0);
    return { seed, tile: true, base: [colorAt(stops, 0.5)], material: merged.material, layers, stops };
  }
  return { skin: { black: marbleOf('black'), white: marbleOf('white') }, flaws };
}
