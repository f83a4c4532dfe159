// Paints a built-in theme for the player, and fetches only the layer types that it names.
import { serve } from '../../engine/runtime/port';
import { LayerSource } from '../../engine/theme/paint/layer-source';
import { Painter } from '../../engine/theme/paint/painter';
import { loadLayerTypes } from '../../hosts/browser/layers-on-demand';
import { createBrowserPaintHost } from '../../hosts/browser/paint-host';
import { portTo } from '../../hosts/browser/worker-port';
import { paintSwatches, type Swatches } from '../../views/dress/swatch';
import { fetchBuiltIn } from './built-in-theme';

export interface Dresser {
  /** `folder` is the address of the built-in themes, which those of `library` hide. */
  swatches(id: string, folder: string, library: unknown[]): Promise<Swatches>;
}

/** Enough for the night to reuse the day's layers, and little enough for a phone. */
const CACHE_BYTES = 32 * 1024 * 1024;

const host = createBrowserPaintHost(
  async () => (await import('../../hosts/browser/paint-extras')).paintExtras,
);

serve(portTo(self), {
  async swatches(id, folder) {
    const { forms } = await fetchBuiltIn(id, folder);
    const types = await loadLayerTypes([...forms.light.layers, ...forms.dark.layers].map(({ type }) => type));
    return paintSwatches(new Painter(new LayerSource(types, host, CACHE_BYTES)), forms);
  },
} satisfies Dresser);
