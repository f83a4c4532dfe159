// Paints the theme that a level or a board wears, so that a published page needs no painter and no worker.
import { DEFAULT_BOARD_THEME, type BoardDocument } from '../engine/board/document';
import type { LayerInfo } from '../engine/registry/layer';
import { createLibrary, DEFAULT_SKIN } from '../engine/theme/document';
import type { RecipeDocument, ThemeRuntime } from '../engine/theme/protocol';
import { resolveSkin } from '../engine/theme/resolve';
import { formsOf } from '../views/dress/forms';
import { packSwatches, type PixelPacker } from '../views/dress/packed';
import { paintSwatches } from '../views/dress/swatch';
import { packDressing } from '../views/table/packed-dressing';
import { paintForView } from '../views/table/painting';
import type { PublishedItem, PublishHost } from './publication';

export type Look = Pick<PublishedItem, 'swatches' | 'dressing'>;

/** Its `library` is what `neededBy` gives. */
export type Wearer = Pick<PublishedItem, 'document' | 'library'>;

export interface PaintTools {
  painter: Pick<ThemeRuntime, 'paint' | 'reliefs'>;
  layerTypes: readonly LayerInfo[];
  builtIns: readonly RecipeDocument[];
  /** Left out in a browser. */
  packPixels?: PixelPacker;
}

async function paintBoard(board: BoardDocument, all: RecipeDocument[], tools: PaintTools): Promise<Look> {
  const { painter, layerTypes, builtIns, packPixels } = tools;
  const forms = formsOf(board.theme, all, layerTypes) ?? formsOf(DEFAULT_BOARD_THEME, builtIns, layerTypes)!;
  const skins = createLibrary(all);
  const written = skins.skin(board.skin ?? forms.light.skin) ?? skins.skin(DEFAULT_SKIN)!;
  const recipes = { theme: forms.light, skin: resolveSkin(written, layerTypes).skin };
  return { dressing: packDressing(await paintForView(painter, recipes, '2d'), packPixels) };
}

/** As on the stage, a level whose theme is missing or flawed stays undressed. */
export async function paintLook({ document, library }: Wearer, tools: PaintTools): Promise<Look> {
  const all = [...library, ...tools.builtIns];
  if (document.kind === 'board') return paintBoard(document, all, tools);
  const forms = formsOf(document.theme, all, tools.layerTypes);
  return forms ? { swatches: packSwatches(await paintSwatches(tools.painter, forms), tools.packPixels) } : {};
}

const lookKey = ({ document, library }: Wearer): string =>
  JSON.stringify([document.kind, document.theme, document.kind === 'board' && document.skin, library]);

/** Gives each its look. `paint` is called once for each distinct one, whose wearers then share the object. */
export async function withLooks<Item extends Wearer>(
  items: readonly Item[],
  paint: (item: Item) => Promise<Look>,
  { onProgress, signal }: Pick<PublishHost, 'onProgress' | 'signal'> = {},
): Promise<(Item & Look)[]> {
  const keys = items.map(lookKey);
  const distinct = new Set(keys);
  const looks = new Map<string, Look>();
  for (const key of distinct) {
    signal?.throwIfAborted();
    looks.set(key, await paint(items[keys.indexOf(key)]));
    onProgress?.(looks.size, distinct.size);
  }
  return items.map((item, at) => ({ ...item, ...looks.get(keys[at]) }));
}
