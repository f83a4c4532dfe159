import { levelSchema } from '../../engine/registry/level-schema';
import { packSchema } from '../../engine/registry/pack-schema';
import { describeMechanics } from '../../engine/registry/registry';
import { builtInRegistry } from '../built-in-registry';

const asFile = (schema: object): string => `${JSON.stringify(schema, null, 2)}\n`;

/** What `schemas/` should hold, by file name. */
export const schemaFiles = (): Record<string, string> => ({
  'level.schema.json': asFile(levelSchema(describeMechanics(builtInRegistry))),
  'pack.schema.json': asFile(packSchema),
});
