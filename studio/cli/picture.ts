// A theme or a skin as an image file, for the `render` command and the package's `render`.
import { LIMITS } from '../engine/document/limits';
import type { Finding } from '../engine/finding';
import { createLibrary, SIDES } from '../engine/theme/document';
import { LayerSource } from '../engine/theme/paint/layer-source';
import { Painter, type MapName, type Pixels } from '../engine/theme/paint/painter';
import type { RecipeDocument } from '../engine/theme/protocol';
import type { Marble, Recipe } from '../engine/theme/recipe';
import { resolveSkin, resolveTheme } from '../engine/theme/resolve';
import { svgOfImage, svgOfRecipes } from '../engine/theme/svg/svg';
import { refusalOf } from '../engine/theme/verdict/layer-findings';
import { createKit, type Kit } from '../hosts/node/kit';
import { nodePaintHost } from '../hosts/node/paint-host';
import { bitmapOf, encodePng, pngAddress, sideBySide, type Bitmap } from '../hosts/node/png';
import { paintMarble } from '../views/board/marble';

export const FORMATS = ['png', 'svg'] as const;
export const DEFAULT_SIZE = 1024;
export const SIZE_RULE = `Use a whole number from 1 to the limit of ${LIMITS.texturePx.toLocaleString('en')} px for a texture.`;

export const isSize = (size: number): boolean =>
  Number.isInteger(size) && size >= 1 && size <= LIMITS.texturePx;

export interface PictureOptions {
  /** The side of a theme's texture, or of each of a skin's two squares. */
  size?: number;
  night?: boolean;
  /** Left out, a theme gives its `picture`, and a skin its marbles. */
  map?: MapName;
  format?: (typeof FORMATS)[number];
}

export type Picture = { bytes: Uint8Array; width: number; height: number } | { refusal: Finding };

/** Of its square. */
const MARBLE_RADIUS = 0.46;
/** A marble is shaded pixel by pixel, and its texture holds no more detail than this. */
const LARGEST_MARBLE_TEXTURE = 2048;

async function marbleOf(painter: Painter, recipe: Marble, size: number): Promise<Bitmap> {
  const textureSize = Math.min(2 * size, LARGEST_MARBLE_TEXTURE);
  const maps = await painter.paint(recipe, textureSize, ['picture']);
  const pen = nodePaintHost.blank(size);
  const canvas = pen as unknown as Parameters<typeof paintMarble>[0];
  paintMarble(canvas, { recipe, size: textureSize, maps }, size / 2, size / 2, size * MARBLE_RADIUS);
  return bitmapOf(pen.getImageData(0, 0, size, size).data as Pixels, size);
}

function recipesOf(
  written: RecipeDocument,
  library: readonly RecipeDocument[],
  night: boolean,
  { layerTypes }: Kit,
): Recipe[] {
  if (written.kind === 'theme')
    return [resolveTheme(written, createLibrary(library), layerTypes, { night }).theme];
  const { skin } = resolveSkin(written, layerTypes);
  return SIDES.map((side) => skin[side]);
}

/** For a document that has passed its schema and has no flaw. */
export async function pictureOf(
  written: RecipeDocument,
  library: readonly RecipeDocument[],
  { size = DEFAULT_SIZE, night = false, map, format = 'png' }: PictureOptions,
  kit = createKit(),
): Promise<Picture> {
  const painter = new Painter(new LayerSource(kit.layers.layers, kit.paintHost));
  const recipes = recipesOf(written, library, night, kit);
  for (const recipe of recipes) {
    const refusal = await refusalOf(painter.source, recipe);
    if (refusal) return { refusal };
  }
  const name = map ?? (written.kind === 'theme' ? 'picture' : undefined);
  const title = typeof written.name === 'string' ? written.name : (written.name?.en ?? written.id);
  const file = (contents: string | Uint8Array): Picture => ({
    bytes: typeof contents === 'string' ? Buffer.from(contents) : contents,
    width: size * recipes.length,
    height: size,
  });
  if (format === 'svg' && (name === 'picture' || name === 'color')) {
    const embed = (pixels: Pixels, side: number): string => pngAddress(bitmapOf(pixels, side));
    return file(await svgOfRecipes(recipes, { painter, size, embed, title, isLit: name === 'picture' }));
  }

  const squares: Bitmap[] = [];
  for (const recipe of recipes)
    squares.push(
      name
        ? bitmapOf((await painter.paint(recipe, size, [name]))[name], size)
        : await marbleOf(painter, recipe as Marble, size),
    );
  const whole = sideBySide(squares);
  return file(
    format === 'png' ? encodePng(whole) : svgOfImage(pngAddress(whole), squares.length, size, title),
  );
}
