// What is made from the registry and committed: the schemas, and the tables in the format's reference.
import { readFileSync } from 'node:fs';
import { boardSchema } from '../studio/engine/registry/board-schema';
import { levelSchema, mechanicSchema, type JsonSchema } from '../studio/engine/registry/level-schema';
import { packSchema } from '../studio/engine/registry/pack-schema';
import { describeMechanics, type MechanicInfo } from '../studio/engine/registry/registry';
import { skinSchema, themeSchema } from '../studio/engine/registry/theme-schema';
import { builtInLayerTypes } from '../studio/hosts/built-in-layers';
import { builtInRegistry } from '../studio/hosts/built-in-registry';
import { builtInRulesetInfos } from '../studio/hosts/built-in-rulesets';
import { builtInPhrases } from './built-in-phrases';
import { layerReference } from './layer-reference';
import { code, keyRows, keyTable, table, valuesOf } from './reference-tables';

const REFERENCE = 'docs/levels.md';
const TABLE = /(<!-- (\w+): written by npm run schemas -->\n)[^]*?(<!-- end -->)/g;

function placesOf({ onSteps, onKinds, blockSize }: MechanicInfo): string {
  const extras = blockSize ? 'its own `kind` of extra' : `${onKinds?.map(code).join(', ') ?? 'all'} extras`;
  return onSteps ? `steps; ${extras}` : extras;
}

function referenceTables(mechanics: MechanicInfo[]): Record<string, string> {
  const plain = levelSchema([]);
  const { start, steps, physics, goal } = plain.properties!;
  const formOf = ({ params }: MechanicInfo): string => {
    if (params.type !== 'object') return valuesOf(params as JsonSchema);
    return Object.keys(params.properties).length > 0 ? '`true`, or parameters' : '`true`';
  };
  return {
    level: keyTable(keyRows(plain)),
    start: keyTable(keyRows(start)),
    step: keyTable(keyRows(steps.items!)),
    anchor: keyTable(keyRows(goal)),
    physics: keyTable(keyRows(physics)),
    mechanics: table(
      ['key', 'value', 'goes on', 'what it does'],
      mechanics.map((info) => [code(info.key), formOf(info), placesOf(info), info.description]),
    ),
    parameters: keyTable(mechanics.flatMap((info) => keyRows(mechanicSchema(info), `${info.key}.`))),
  };
}

/** With the schema of a layer written once, rather than in each list of layers. */
function sharingLayers(schema: JsonSchema): JsonSchema {
  const layer = schema.properties!.layers.items;
  const shared = JSON.stringify(schema, (key, value) =>
    key === 'layers' ? { ...value, items: { $ref: '#/definitions/layer' } } : value,
  );
  return { ...JSON.parse(shared), definitions: { layer } };
}

/** What each file should hold, by its path from the project's root. */
export function generatedFiles(): Record<string, string> {
  const mechanics = describeMechanics(builtInRegistry);
  const tables = referenceTables(mechanics);
  const asFile = (schema: JsonSchema): string => `${JSON.stringify(schema, null, 2)}\n`;
  return {
    'schemas/level.schema.json': asFile(levelSchema(mechanics)),
    'schemas/board.schema.json': asFile(boardSchema(builtInRulesetInfos)),
    'schemas/pack.schema.json': asFile(packSchema),
    'schemas/theme.schema.json': asFile(sharingLayers(themeSchema(builtInLayerTypes))),
    'schemas/skin.schema.json': asFile(sharingLayers(skinSchema(builtInLayerTypes))),
    'studio/languages/built-in-phrases.ts': builtInPhrases([
      levelSchema(mechanics),
      boardSchema(builtInRulesetInfos),
      packSchema,
      themeSchema(builtInLayerTypes),
      skinSchema(builtInLayerTypes),
    ]),
    'docs/reference/layers.md': layerReference(builtInLayerTypes),
    [REFERENCE]: readFileSync(REFERENCE, 'utf8')
      .replaceAll('\r\n', '\n')
      .replace(TABLE, (_, opening, name, closing) => `${opening}\n${tables[name]}\n${closing}`),
  };
}
