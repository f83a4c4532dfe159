// Runs layer types, and keeps the pixels of what they drew.
import type { Color } from '../../maths/color';
import { createRandom } from '../../maths/random';
import { isMarks, TEXTURE_SIZE, type Drawing, type Gradient } from '../../registry/drawing';
import type { LayerType } from '../../registry/layer';
import { messageOf } from '../../wording';
import type { Recipe } from '../recipe';
import { joinSeeds } from '../seed';
import type { DecodedImage, Outliner, PaintHost } from './host';
import type { Images } from './marks';
import { stencilOf, through } from './mask';
import type { Raster } from './raster';
import { RasterCache } from './raster-cache';
import { rasterise } from './rasterise';

/** Past the texture's own size, fields are sampled more thinly than pixels: no layer has detail so fine. */
const samplesFor = (size: number): number => Math.min(size, Math.max(TEXTURE_SIZE, size / 2) | 0);

const needsLevels = ({ layers }: Recipe, index: number): boolean =>
  layers[index].height !== 0 || layers.some(({ mask }) => mask?.layer === index);

/** A layer that cannot be painted. Its message names the cause. */
export class LayerFailure extends Error {
  constructor(
    readonly layer: number,
    failure: unknown,
  ) {
    super(messageOf(failure), { cause: failure });
  }
}

/** In a tiled theme it runs there and back, to meet itself. */
export const baseGradient = (colors: readonly Color[], tile: boolean): Gradient => ({
  type: 'gradient',
  shape: 'linear',
  colors: colors.length > 1 ? colors : [colors[0], colors[0]],
  from: [0, 0],
  to: tile ? [TEXTURE_SIZE / 4, TEXTURE_SIZE / 4] : [TEXTURE_SIZE, TEXTURE_SIZE],
  reflect: tile,
});

export class LayerSource {
  private readonly cache: RasterCache;
  private font: Outliner | undefined;

  constructor(
    private readonly types: ReadonlyMap<string, LayerType>,
    readonly host: PaintHost,
    cacheBytes = 192 * 1024 * 1024,
  ) {
    this.cache = new RasterCache(cacheBytes);
  }

  async drawing(recipe: Recipe, index: number, size: number): Promise<Drawing> {
    const { type, params, seed } = recipe.layers[index];
    const layerType = this.types.get(type);
    if (!layerType) return [];
    if (layerType.usesFont) this.font ??= await this.host.loadFont();
    try {
      return layerType.draw(params, {
        random: createRandom(joinSeeds(recipe.seed, seed)),
        tile: recipe.tile,
        samples: samplesFor(size),
        outline: (text) => this.font!(text),
      });
    } catch (failure) {
      throw new LayerFailure(index, failure);
    }
  }

  async imagesOf(drawing: Drawing, index: number): Promise<Images> {
    const images = new Map<string, DecodedImage>();
    for (const mark of isMarks(drawing) ? drawing : []) {
      if (mark.type !== 'bitmap' || images.has(mark.src)) continue;
      const image = await this.host.decodeImage(mark.src).catch((failure: unknown) => {
        throw new LayerFailure(index, failure);
      });
      images.set(mark.src, image);
    }
    return images;
  }

  base({ base, tile }: Recipe, size: number): Raster {
    const key = JSON.stringify([size, tile, base]);
    const job = { host: this.host, images: new Map(), size, tile, soften: 0, needsLevels: false };
    return this.cache.get(key) ?? this.cache.set(key, rasterise(baseGradient(base, tile), job));
  }

  /** Equal for two layers whose rasters are. */
  keyOf(recipe: Recipe, index: number, size: number, isMasked = true): string {
    const { type, params, seed, soften, mask } = recipe.layers[index];
    const own = JSON.stringify([
      size,
      recipe.tile,
      recipe.seed,
      seed,
      type,
      soften,
      needsLevels(recipe, index),
      params,
    ]);
    return mask && isMasked ? `${own} ${mask.invert} ${this.keyOf(recipe, mask.layer, size)}` : own;
  }

  /** With its mask applied. */
  async raster(recipe: Recipe, index: number, size: number): Promise<Raster> {
    if (!recipe.layers[index].mask) return this.unmasked(recipe, index, size);
    const key = this.keyOf(recipe, index, size);
    const known = this.cache.get(key);
    if (known) return known;
    const stencil = await this.stencil(recipe, index, size);
    return this.cache.set(key, through(await this.unmasked(recipe, index, size), stencil!));
  }

  /** How much of each pixel the layer's mask lets through, out of 255. */
  async stencil(recipe: Recipe, index: number, size: number): Promise<Uint8Array | undefined> {
    const { mask } = recipe.layers[index];
    if (!mask) return undefined;
    const { isOpaque } = await this.unmasked(recipe, mask.layer, size);
    return stencilOf(await this.raster(recipe, mask.layer, size), isOpaque, mask.invert);
  }

  private async unmasked(recipe: Recipe, index: number, size: number): Promise<Raster> {
    const key = this.keyOf(recipe, index, size, false);
    const known = this.cache.get(key);
    if (known) return known;
    await this.host.breathe();
    const drawing = await this.drawing(recipe, index, size);
    const images = await this.imagesOf(drawing, index);
    const { soften } = recipe.layers[index];
    return this.cache.set(
      key,
      rasterise(drawing, {
        host: this.host,
        images,
        size,
        tile: recipe.tile,
        soften,
        needsLevels: needsLevels(recipe, index),
      }),
    );
  }
}
