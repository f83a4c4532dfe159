import { builtInPlugins } from '../../plugins';
import { createRegistry, type Registry } from '../engine/registry/registry';

export const builtInRegistry: Registry = createRegistry(builtInPlugins);
