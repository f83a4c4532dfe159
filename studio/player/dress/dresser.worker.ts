// Paints one theme for the player. What a built-in theme does not need is fetched apart, to keep the download small.
import { serve } from '../../engine/runtime/port';
import { LayerSource } from '../../engine/theme/paint/layer-source';
import { Painter } from '../../engine/theme/paint/painter';
import { loadLayerTypes } from '../../hosts/browser/layers-on-demand';
import { createBrowserPaintHost } from '../../hosts/browser/paint-host';
import { portTo } from '../../hosts/browser/worker-port';
import { paintSwatches, type Swatches, type ThemeForms } from '../../views/dress/swatch';
import { fetchBuiltIn } from './built-in-theme';

export interface Dresser {
  /** `folder` is the address of the built-in themes. */
  paint(id: string, library: unknown[], folder: string): Promise<Swatches>;
}

/** Enough for the night to reuse the day's layers, and little enough for a phone. */
const CACHE_BYTES = 32 * 1024 * 1024;

const host = createBrowserPaintHost(
  async () => (await import('../../hosts/browser/paint-extras')).paintExtras,
);

async function findForms(id: string, library: unknown[], folder: string): Promise<ThemeForms> {
  if (library.length === 0) return (await fetchBuiltIn(id, folder)).forms;
  const [{ linkedForms }, { builtInLayerTypes }] = await Promise.all([
    import('./linked-theme'),
    import('../../hosts/built-in-layers'),
  ]);
  return linkedForms(id, library, builtInLayerTypes, folder);
}

serve(portTo(self), {
  async paint(id, library, folder) {
    const forms = await findForms(id, library, folder);
    const types = await loadLayerTypes([...forms.light.layers, ...forms.dark.layers].map(({ type }) => type));
    return paintSwatches(new Painter(new LayerSource(types, host, CACHE_BYTES)), forms);
  },
} satisfies Dresser);
