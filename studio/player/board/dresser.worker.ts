// Finds and paints a board's theme and skin for the player, and a level's theme if its link carries any.
import { serve } from '../../engine/runtime/port';
import { LayerSource } from '../../engine/theme/paint/layer-source';
import { Painter } from '../../engine/theme/paint/painter';
import { reliefsOf } from '../../engine/theme/paint/relief';
import type { ThemeRuntime } from '../../engine/theme/protocol';
import { createBrowserPaintHost } from '../../hosts/browser/paint-host';
import { portTo } from '../../hosts/browser/worker-port';
import { builtInLayers, builtInLayerTypes } from '../../hosts/built-in-layers';
import { paintSwatches } from '../../views/dress/swatch';
import type { DressingRecipes } from '../../views/table/contract';
import type { Dresser } from '../dress/dresser.worker';
import { linkedForms } from '../dress/linked-theme';
import { linkedRecipes, type Outfit } from './linked-recipes';

export interface BoardDresser extends Pick<ThemeRuntime, 'paint' | 'reliefs'> {
  recipes(outfit: Outfit): Promise<DressingRecipes>;
}

const CACHE_BYTES = 32 * 1024 * 1024;

const host = createBrowserPaintHost(
  async () => (await import('../../hosts/browser/paint-extras')).paintExtras,
);
const source = new LayerSource(builtInLayers.layers, host, CACHE_BYTES);
const painter = new Painter(source);

serve(portTo(self), {
  recipes: (outfit) => linkedRecipes(outfit, builtInLayerTypes),
  paint: (recipe, size, names) => painter.paint(recipe, size, names),
  reliefs: (recipe) => reliefsOf(source, recipe),
  swatches: async (id, folder, library) =>
    paintSwatches(painter, await linkedForms(id, library, builtInLayerTypes, folder)),
} satisfies BoardDresser & Dresser);
