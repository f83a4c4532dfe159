// From a recipe to its maps. The browser's worker and Node run this same code.
import type { Recipe, RecipeLayer } from '../recipe';
import type { LayerSource } from './layer-source';
import { addGlow, normalsOf, shadeRelief } from './light';
import { copyOf, lay, OPAQUE, type Stack } from './stack';

/** Red, green, blue and alpha, row by row from the top, as in an `ImageData`. */
export type Pixels = Uint8ClampedArray<ArrayBuffer>;

export interface Maps {
  /** What the 2D view shows: the colour, with the relief lit from the top left and the glow added. */
  picture: Pixels;
  /** With no light on it. */
  color: Pixels;
  normal: Pixels;
  emissive: Pixels;
  /** These two have one byte for each pixel, and include the theme's `material`. */
  roughness: Uint8Array;
  metalness: Uint8Array;
  /** In px of the 640 px texture, from a flat surface at 0. */
  height: Float32Array;
}

export type MapName = keyof Maps;

const PLANES: Record<MapName, (keyof Stack)[]> = {
  picture: ['color', 'height', 'emissive'],
  color: ['color'],
  normal: ['height'],
  emissive: ['emissive'],
  roughness: ['roughness'],
  metalness: ['metalness'],
  height: ['height'],
};

export const MAP_NAMES = Object.keys(PLANES) as MapName[];

export const isLaid = ({ hidden, opacity }: RecipeLayer): boolean => !hidden && opacity > 0;

const asBytes = (pixels: Int32Array): Pixels => new Uint8ClampedArray(pixels.buffer as ArrayBuffer);

export function bareStack(source: LayerSource, recipe: Recipe, size: number, planes: (keyof Stack)[]): Stack {
  const even = (value: number): Uint8Array => new Uint8Array(size * size).fill(Math.round(value * 255));
  const create = {
    color: () => source.base(recipe, size).pixels.slice(),
    emissive: () => new Int32Array(size * size).fill(OPAQUE),
    height: () => new Float32Array(size * size),
    roughness: () => even(recipe.material.roughness),
    metalness: () => even(recipe.material.metalness),
  };
  return Object.fromEntries(planes.map((name) => [name, create[name]()]));
}

/** The layers under the one that changed last, which is likely to change again. */
interface Underlay {
  /** Of the whole stack that was painted last: the base, and then each layer. */
  keys: string[];
  depth: number;
  stack?: Stack;
}

const MOST_UNDERLAYS = 4;
const LARGEST_UNDERLAY = 1024;

export class Painter {
  private readonly underlays = new Map<string, Underlay>();

  constructor(readonly source: LayerSource) {}

  /** The maps are the caller's to keep. Rejects with a `LayerFailure` for a layer that cannot be painted. */
  async paint<Name extends MapName>(
    recipe: Recipe,
    size: number,
    names: readonly Name[],
  ): Promise<Pick<Maps, Name>> {
    const glows = recipe.layers.some((layer) => isLaid(layer) && layer.glow > 0);
    const planes = [...new Set(names.flatMap((name) => PLANES[name]))].filter(
      (name) => glows || name !== 'emissive',
    );
    const stack = await this.stackOf(recipe, size, planes);
    const make: { [Each in MapName]: () => Maps[Each] } = {
      picture() {
        const picture = names.some((name) => name === 'color') ? stack.color!.slice() : stack.color!;
        if (recipe.layers.some((layer) => isLaid(layer) && layer.height !== 0))
          shadeRelief(picture, stack.height!, size, recipe.tile);
        if (stack.emissive) addGlow(picture, stack.emissive, size, recipe.tile);
        return asBytes(picture);
      },
      color: () => asBytes(stack.color!),
      normal: () => asBytes(normalsOf(stack.height!, size, recipe.tile)),
      emissive: () => asBytes(stack.emissive ?? new Int32Array(size * size).fill(OPAQUE)),
      roughness: () => stack.roughness!,
      metalness: () => stack.metalness!,
      height: () => stack.height!,
    };
    return Object.fromEntries([...new Set(names)].map((name) => [name, make[name]()])) as Pick<Maps, Name>;
  }

  private async stackOf(recipe: Recipe, size: number, planes: (keyof Stack)[]): Promise<Stack> {
    const { source } = this;
    const laid = [...recipe.layers.entries()].filter(([, layer]) => isLaid(layer));
    const keys = [
      JSON.stringify([recipe.base, recipe.tile, recipe.material]),
      ...laid.map(
        ([index, { opacity, blend, height, roughness, metalness, glow }]) =>
          source.keyOf(recipe, index, size) + [opacity, blend, height, roughness, metalness, glow].join(),
      ),
    ];
    const slot = [size, recipe.seed, planes].join();
    const last = this.underlays.get(slot);
    const changed = last ? keys.findIndex((key, at) => key !== last.keys[at]) : 0;
    const reused = last?.stack && (changed < 0 || changed >= last.depth) ? last : undefined;
    const next: Underlay = { keys, depth: reused?.depth ?? 1, stack: reused?.stack };
    const stack = next.stack ? copyOf(next.stack) : bareStack(source, recipe, size, planes);

    for (let depth = next.depth; depth < keys.length; depth++) {
      if (depth === changed && depth > next.depth) Object.assign(next, { depth, stack: copyOf(stack) });
      const [index, layer] = laid[depth - 1];
      lay(stack, await source.raster(recipe, index, size), layer);
    }
    this.underlays.delete(slot);
    if (size <= LARGEST_UNDERLAY) this.underlays.set(slot, next);
    if (this.underlays.size > MOST_UNDERLAYS) this.underlays.delete(this.underlays.keys().next().value!);
    return stack;
  }
}
