// Apart from the mechanics, so that a level with no theme downloads none of this.
import { surfaces } from '../../plugins/layers';
import { createRegistry, describeLayers, type Registry } from '../engine/registry/registry';

export const builtInLayers: Registry = createRegistry([surfaces]);

export const builtInLayerTypes = describeLayers(builtInLayers);
