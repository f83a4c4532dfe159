// A recipe as SVG: a group for each layer, drawn from the same shapes as the picture.
import type { Color } from '../../maths/color';
import { isMarks, TEXTURE_SIZE, type Field, type Gradient, type Mark } from '../../registry/drawing';
import { baseGradient } from '../paint/layer-source';
import { type Painter, type Pixels } from '../paint/painter';
import { isLaid } from '../paint/pile';
import { rampStops } from '../paint/ramp-raster';
import { rasterise } from '../paint/rasterise';
import type { Recipe } from '../recipe';
import { Definitions, element, escaped, imageOf, square } from './markup';
import { gradientMarkup, marksMarkup } from './shapes';

export interface SvgJob {
  painter: Painter;
  /** The side of each texture, in pixels. */
  size: number;
  /** Gives a `data:` address for a square of pixels. */
  embed(pixels: Pixels, size: number): string;
  /** Whether it is the `picture`, with the relief's light and the glow, rather than the bare `color`. */
  isLit: boolean;
  title: string;
}

/** Past this, an embedded image adds megabytes and little else. */
const LARGEST_IMAGE = 2048;
const WHITE: Color = [255, 255, 255, 1];
const AROUND = [-TEXTURE_SIZE, 0, TEXTURE_SIZE];

/** What, laid over `color` as hard light, gives `picture`. It is transparent where they are the same. */
function lightBetween(color: Pixels, picture: Pixels): Pixels {
  const light = new Uint8ClampedArray(color.length);
  for (let pixel = 0; pixel < color.length; pixel += 4)
    for (let at = pixel; at < pixel + 3; at++) {
      const change = picture[at] - color[at];
      light[at] = 127.5 * (1 + (change && change / (change < 0 ? color[at] : 255 - color[at])));
      if (change !== 0) light[pixel + 3] = 255;
    }
  return light;
}

class TextureWriter {
  private readonly size: number;

  constructor(
    private readonly recipe: Recipe,
    private readonly job: SvgJob,
    private readonly definitions: Definitions,
  ) {
    this.size = Math.min(job.size, LARGEST_IMAGE);
  }

  async markup(): Promise<string> {
    const { base, tile, layers } = this.recipe;
    let markup = gradientMarkup(baseGradient(base, tile), tile, this.definitions);
    for (const [index, layer] of layers.entries()) {
      const { type, id, opacity, blend } = layer;
      if (!isLaid(layer) || blend === 'none') continue;
      const attributes = {
        'data-layer': id ?? type,
        opacity: opacity < 1 && String(Number(opacity.toFixed(4))),
        style: blend !== 'normal' && `mix-blend-mode:${blend}`,
        mask: await this.mask(index),
      };
      markup += element('g', attributes, await this.content(index, false));
    }
    return markup + (await this.light());
  }

  /** As a `stencil`, only its alpha counts: an opaque layer's is how far along its colours it is. */
  private async content(index: number, isStencil: boolean): Promise<string> {
    const drawing = await this.job.painter.source.drawing(this.recipe, index, this.size);
    const { soften } = this.recipe.layers[index];
    if (isMarks(drawing)) return this.blurred(drawing, soften);
    const isCovered = drawing.type === 'field' && drawing.cover !== undefined;
    const isOpaque = !isCovered && rampStops(drawing.colors).every((color) => color[3] === 1);
    const shown = isStencil && isOpaque ? { ...drawing, colors: [WHITE] } : drawing;
    return shown.type === 'field' ? this.field(shown, soften) : this.blurred(shown, soften);
  }

  private field(field: Field, soften: number): string {
    const { size, job, recipe } = this;
    const { pixels } = rasterise(field, {
      host: job.painter.source.host,
      images: new Map(),
      size,
      tile: recipe.tile,
      soften,
      needsLevels: false,
    });
    return imageOf(job.embed(new Uint8ClampedArray(pixels.buffer as ArrayBuffer), size));
  }

  private blurred(drawing: readonly Mark[] | Gradient, soften: number): string {
    const { definitions, recipe } = this;
    const margin = Math.ceil(3 * soften);
    const sharp = isMarks(drawing)
      ? marksMarkup(drawing, recipe.tile, definitions)
      : gradientMarkup(drawing, recipe.tile, definitions, margin);
    if (soften === 0) return sharp;
    const filter = definitions.filter(element('feGaussianBlur', { stdDeviation: soften }), margin);
    if (!recipe.tile) return element('g', { filter }, sharp);
    const href = `#${definitions.add('g', {}, definitions.clipped(sharp))}`;
    const copies = AROUND.flatMap((x) => AROUND.map((y) => element('use', { 'xlink:href': href, x, y })));
    return element('g', { filter }, copies.join(''));
  }

  /** By luminance, which every viewer knows: the stencil in white on black, or the reverse. */
  private async mask(index: number): Promise<string | undefined> {
    const { mask } = this.recipe.layers[index];
    if (!mask) return undefined;
    const [ink, ground] = mask.invert ? [0, '#fff'] : [1, '#000'];
    const values = `${`0 0 0 0 ${ink} `.repeat(3)}0 0 0 1 0`;
    const filter = this.definitions.filter(element('feColorMatrix', { values }));
    const stencil = element(
      'g',
      { filter, mask: await this.mask(mask.layer) },
      await this.content(mask.layer, true),
    );
    const content = element('rect', { ...square(), fill: ground }) + stencil;
    return this.definitions.url('mask', { maskUnits: 'userSpaceOnUse', ...square() }, content);
  }

  private async light(): Promise<string> {
    const { recipe, size, job } = this;
    const takesLight = recipe.layers.some((layer) => isLaid(layer) && (layer.height !== 0 || layer.glow > 0));
    if (!job.isLit || !takesLight) return '';
    const { color, picture } = await job.painter.paint(recipe, size, ['color', 'picture']);
    const src = job.embed(lightBetween(color, picture), size);
    return imageOf(src, { 'data-layer': 'light', style: 'mix-blend-mode:hard-light' });
  }
}

/** An SVG file that is `squares` textures wide. */
function svgFile(squares: number, size: number, title: string, content: string): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width: squares * size,
    height: size,
    viewBox: `0 0 ${squares * TEXTURE_SIZE} ${TEXTURE_SIZE}`,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return element('svg', attributes, `<title>${escaped(title)}</title>\n${content}`);
}

/** The textures of `recipes`, side by side. Rejects with a `LayerFailure` for a layer that cannot be painted. */
export async function svgOfRecipes(recipes: readonly Recipe[], job: SvgJob): Promise<string> {
  const definitions = new Definitions();
  let content = '';
  for (const [at, recipe] of recipes.entries()) {
    const texture = definitions.clipped(await new TextureWriter(recipe, job, definitions).markup());
    content += element(
      'g',
      { style: 'isolation:isolate', transform: at > 0 && `translate(${at * TEXTURE_SIZE})` },
      texture,
    );
  }
  return svgFile(recipes.length, job.size, job.title, element('defs', {}, definitions.markup) + content);
}

/** For what has no shapes. `src` is an image that is `squares` times as wide as its height, `size`. */
export const svgOfImage = (src: string, squares: number, size: number, title: string): string =>
  svgFile(squares, size, title, imageOf(src, { width: squares * TEXTURE_SIZE }));
