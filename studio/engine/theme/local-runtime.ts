import { describeLayers, type Registry } from '../registry/registry';
import type { PaintHost } from './paint/host';
import { LayerSource } from './paint/layer-source';
import { Painter } from './paint/painter';
import { reliefsOf } from './paint/relief';
import type { ThemeRuntime } from './protocol';
import { Judge } from './verdict/judge';

export function createThemeRuntime(registry: Registry, host: PaintHost): ThemeRuntime {
  const source = new LayerSource(registry.layers, host);
  const painter = new Painter(source);
  const types = describeLayers(registry);
  const judge = new Judge(painter, types);
  return {
    layerTypes: async () => types,
    paint: (recipe, size, names) => painter.paint(recipe, size, names),
    async paintLayer(recipe, layer, size) {
      const { pixels } = await source.raster(recipe, layer, size);
      return new Uint8ClampedArray(pixels.slice().buffer);
    },
    reliefs: (recipe) => reliefsOf(source, recipe),
    judge: (trial) => judge.findings(trial),
    distances: (trial) => judge.distances(trial),
  };
}
