// One plane of a recipe, and the layers that bear on it.
import type { Recipe, RecipeLayer } from '../recipe';
import type { LayerSource } from './layer-source';
import type { Raster } from './raster';
import { BEARING, lay, OPAQUE, type PlaneName, type Stack } from './stack';

type Plane = NonNullable<Stack[PlaneName]>;

export const isLaid = ({ hidden, opacity }: RecipeLayer): boolean => !hidden && opacity > 0;

export function barePlane(name: PlaneName, source: LayerSource, recipe: Recipe, size: number): Plane {
  if (name === 'color') return source.base(recipe, size).pixels.slice();
  if (name === 'emissive') return new Int32Array(size * size).fill(OPAQUE);
  if (name === 'height') return new Float32Array(size * size);
  return new Uint8Array(size * size).fill(Math.round(recipe.material[name] * 255));
}

/** The plane as it was under the layer that changed last, which is likely to change again. */
export interface Underlay {
  /** Of the whole pile that was painted last. */
  keys: readonly string[];
  depth: number;
  plane?: Plane;
}

export class Pile {
  /** Indexes in the recipe. */
  readonly layers: number[];
  /** Of the bare plane, and then of each of those layers. */
  readonly keys: string[];
  plane: Plane | undefined;
  underlay: Underlay;
  private depth = 1;
  private changed = 0;

  constructor(
    readonly name: PlaneName,
    private readonly source: LayerSource,
    private readonly recipe: Recipe,
    private readonly size: number,
  ) {
    const { layers, base, tile, material } = recipe;
    const bearing = [...layers.keys()].filter(
      (index) => isLaid(layers[index]) && BEARING[name](layers[index]) !== undefined,
    );
    // Under the first layer that glows there is no glow to hide.
    const first = name === 'emissive' ? bearing.findIndex((index) => layers[index].glow > 0) : 0;
    this.layers = first < 0 ? [] : bearing.slice(first);
    this.keys = [
      JSON.stringify([tile, name === 'color' ? base : material[name as 'roughness']]),
      ...this.layers.map(
        (index) =>
          `${source.keyOf(recipe, index, size)} ${layers[index].opacity} ${BEARING[name](layers[index])}`,
      ),
    ];
    this.underlay = { keys: this.keys, depth: 1 };
  }

  /** Starts from as much of the last paint as still holds. */
  begin(last: Underlay | undefined): void {
    const changed = last ? this.keys.findIndex((key, at) => key !== last.keys[at]) : 0;
    this.changed = changed < 0 ? this.keys.length : changed;
    if (last?.plane && this.changed >= last.depth) this.underlay = { ...last, keys: this.keys };
    this.depth = this.underlay.depth;
    this.plane = this.underlay.plane?.slice() ?? barePlane(this.name, this.source, this.recipe, this.size);
  }

  awaits(index: number): boolean {
    return this.layers[this.depth - 1] === index;
  }

  lay(raster: Raster): void {
    const { depth, keys, plane } = this;
    if (depth === this.changed && depth > this.underlay.depth)
      this.underlay = { keys, depth, plane: plane!.slice() };
    lay({ [this.name]: plane }, raster, this.recipe.layers[this.layers[this.depth++ - 1]]);
  }
}
