// Apart from the built-in registry, which the player downloads.
import { builtInPlugins } from '../../plugins';
import { audits } from '../../plugins/audits';
import { createRegistry, type Registry } from '../engine/registry/registry';

/** The built-in mechanics, with the built-in audits. */
export const auditingRegistry: Registry = createRegistry([...builtInPlugins, audits]);
