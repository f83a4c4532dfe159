// From a recipe to its maps. The browser's worker and Node run this same code.
import type { Finish } from '../../registry/layer';
import type { Recipe } from '../recipe';
import type { LayerSource } from './layer-source';
import { applyShades, glowOf, normalsOf, shadesOf } from './light';
import { Pile, type Underlay } from './pile';
import { lay, type PlaneName, type Stack } from './stack';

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

const PLANES: Record<MapName, PlaneName> = {
  picture: 'color',
  color: 'color',
  normal: 'height',
  emissive: 'emissive',
  roughness: 'roughness',
  metalness: 'metalness',
  height: 'height',
};

export const MAP_NAMES = Object.keys(PLANES) as MapName[];

const SCREEN: Finish = { opacity: 1, blend: 'screen', soften: 0, height: 0, glow: 0 };

const asBytes = (pixels: Int32Array): Pixels => new Uint8ClampedArray(pixels.buffer as ArrayBuffer);

/** The picture's light, made from one plane. */
interface Light<Plane> {
  key: string;
  plane: Plane;
}

/** What is kept of the last paint at one size. */
interface Memory {
  underlays: Partial<Record<PlaneName, Underlay>>;
  shades?: Light<Uint8Array>;
  glow?: Light<Int32Array>;
}

const MOST_MEMORIES = 4;
const LARGEST_REMEMBERED = 1024;

export class Painter {
  private readonly memories = new Map<string, Memory>();

  constructor(readonly source: LayerSource) {}

  /** The maps are the caller's to keep. Rejects with a `LayerFailure` for a layer that cannot be painted. */
  async paint<Name extends MapName>(
    recipe: Recipe,
    size: number,
    names: readonly Name[],
  ): Promise<Pick<Maps, Name>> {
    const { tile } = recipe;
    const wants = (name: MapName): boolean => names.some((each) => each === name);
    const memory = this.memoryFor(recipe, size);
    const piles = new Map(
      names.map((name) => [PLANES[name], new Pile(PLANES[name], this.source, recipe, size)]),
    );

    /** Gives the light once the piles are laid. A plane is laid for it only if the last light no longer holds. */
    const planLight = <Plane>(
      name: PlaneName,
      last: Light<Plane> | undefined,
      make: () => Plane,
    ): (() => Light<Plane> | undefined) => {
      if (!wants('picture')) return () => undefined;
      const pile = piles.get(name) ?? new Pile(name, this.source, recipe, size);
      const key = pile.keys.join();
      if (pile.layers.length === 0) return () => undefined;
      if (last?.key === key) return () => last;
      piles.set(name, pile);
      return () => ({ key, plane: make() });
    };
    const shadesNow = planLight('height', memory.shades, () => shadesOf(stack.height!, size, tile));
    const glowNow = planLight('emissive', memory.glow, () => glowOf(stack.emissive!, size, tile));
    const stack: Stack = await this.layAll([...piles.values()], recipe, size, memory);

    const make: { [Each in MapName]: () => Maps[Each] } = {
      picture() {
        const color = wants('color') ? stack.color!.slice() : stack.color!;
        const { shades, glow } = Object.assign(memory, { shades: shadesNow(), glow: glowNow() });
        if (shades) applyShades(color, shades.plane);
        if (glow) lay({ color }, { pixels: glow.plane, isOpaque: false }, SCREEN);
        return asBytes(color);
      },
      color: () => asBytes(stack.color!),
      normal: () => asBytes(normalsOf(stack.height!, size, tile)),
      emissive: () => asBytes(stack.emissive!),
      roughness: () => stack.roughness!,
      metalness: () => stack.metalness!,
      height: () => stack.height!,
    };
    return Object.fromEntries([...new Set(names)].map((name) => [name, make[name]()])) as Pick<Maps, Name>;
  }

  /** Layer by layer, since a large raster may not stay in the cache from one plane to the next. */
  private async layAll(
    piles: readonly Pile[],
    recipe: Recipe,
    size: number,
    { underlays }: Memory,
  ): Promise<Stack> {
    for (const pile of piles) pile.begin(underlays[pile.name]);
    for (const index of recipe.layers.keys()) {
      const waiting = piles.filter((pile) => pile.awaits(index));
      const raster = waiting.length > 0 ? await this.source.raster(recipe, index, size) : undefined;
      for (const pile of waiting) pile.lay(raster!);
    }
    for (const { name, underlay } of piles) underlays[name] = underlay;
    return Object.fromEntries(piles.map(({ name, plane }) => [name, plane]));
  }

  private memoryFor({ seed }: Recipe, size: number): Memory {
    const slot = `${size} ${seed}`;
    const memory = this.memories.get(slot) ?? { underlays: {} };
    this.memories.delete(slot);
    if (size <= LARGEST_REMEMBERED) this.memories.set(slot, memory);
    if (this.memories.size > MOST_MEMORIES) this.memories.delete(this.memories.keys().next().value!);
    return memory;
  }
}
