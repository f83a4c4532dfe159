import { expect, test } from 'vitest';
import { builtInLayers } from '../built-in-layers';
import { loadLayerTypes } from './layers-on-demand';

test('every built-in layer type can be fetched by its name', async () => {
  expect(await loadLayerTypes([...builtInLayers.layers.keys()])).toEqual(builtInLayers.layers);
});
