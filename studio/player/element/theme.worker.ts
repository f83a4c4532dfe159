// Paints one theme for a page that has a game of its own.
import { serve } from '../../engine/runtime/port';
import type { SurfaceMaterial } from '../../engine/theme/document';
import { LayerSource } from '../../engine/theme/paint/layer-source';
import { Painter, type MapName, type Maps } from '../../engine/theme/paint/painter';
import { createBrowserPaintHost } from '../../hosts/browser/paint-host';
import { portTo } from '../../hosts/browser/worker-port';
import { builtInLayers, builtInLayerTypes } from '../../hosts/built-in-layers';
import { linkedForms } from '../dress/linked-theme';

export interface ThemePainter {
  paint<Name extends MapName>(
    id: string,
    library: unknown[],
    options: { size: number; night: boolean },
    names: readonly Name[],
  ): Promise<{ maps: Pick<Maps, Name>; finish: SurfaceMaterial }>;
}

/** Each map reads the same layers. */
const CACHE_BYTES = 64 * 1024 * 1024;

const host = createBrowserPaintHost(
  async () => (await import('../../hosts/browser/paint-extras')).paintExtras,
);

serve(portTo(self), {
  async paint(id, library, { size, night }, names) {
    const theme = (await linkedForms(id, library, builtInLayerTypes, ''))[night ? 'dark' : 'light'];
    const painter = new Painter(new LayerSource(builtInLayers.layers, host, CACHE_BYTES));
    return { maps: await painter.paint({ ...theme, tile: true }, size, names), finish: theme.material };
  },
} satisfies ThemePainter);
