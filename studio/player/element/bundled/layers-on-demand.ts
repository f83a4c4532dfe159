// Stands in for the loader of layer types: a worker that is one script has them all.
import { builtInLayers } from '../../../hosts/built-in-layers';

export const loadLayerTypes = async (): Promise<typeof builtInLayers.layers> => builtInLayers.layers;
