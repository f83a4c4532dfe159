// What is made from the registry and committed: the schemas, and the tables in the format's reference.
import { readFileSync } from 'node:fs';
import { levelSchema, mechanicSchema, type JsonSchema } from '../studio/engine/registry/level-schema';
import { packSchema } from '../studio/engine/registry/pack-schema';
import { describeMechanics, type MechanicInfo } from '../studio/engine/registry/registry';
import { builtInRegistry } from '../studio/hosts/built-in-registry';

const REFERENCE = 'docs/levels.md';
const TABLE = /(<!-- (\w+): written by npm run schemas -->\n)[^]*?(<!-- end -->)/g;

const code = (text: unknown): string => `\`${text}\``;

const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');

function valuesOf({ enum: choices, minimum, maximum, unit, type, items }: JsonSchema): string {
  if (choices) return choices.map(code).join(', ');
  if (minimum !== undefined) return `${minimum} to ${maximum}${unit ? ` ${unit}` : ''}`;
  if (items) return items.enum ? `a list of ${valuesOf(items)}` : 'a list';
  if (type === 'boolean') return '`true`, `false`';
  return type === 'object' ? 'an object' : 'text';
}

function keyRows({ properties = {}, required = [] }: JsonSchema, prefix = ''): string[][] {
  return Object.entries(properties).map(([key, schema]) => [
    code(prefix + key),
    valuesOf(schema),
    required.includes(key)
      ? 'required'
      : schema.default === undefined
        ? ''
        : code(JSON.stringify(schema.default)),
    schema.description ?? '',
  ]);
}

function placesOf({ onSteps, onKinds, blockSize }: MechanicInfo): string {
  const extras = blockSize ? 'its own `kind` of extra' : `${onKinds?.map(code).join(', ') ?? 'all'} extras`;
  return onSteps ? `steps; ${extras}` : extras;
}

function referenceTables(mechanics: MechanicInfo[]): Record<string, string> {
  const plain = levelSchema([]);
  const { start, steps, physics, goal } = plain.properties!;
  const keys = (rows: string[][]): string => table(['key', 'values', 'default', 'meaning'], rows);
  const formOf = ({ params }: MechanicInfo): string => {
    if (params.type !== 'object') return valuesOf(params as JsonSchema);
    return Object.keys(params.properties).length > 0 ? '`true`, or parameters' : '`true`';
  };
  return {
    level: keys(keyRows(plain)),
    start: keys(keyRows(start)),
    step: keys(keyRows(steps.items!)),
    anchor: keys(keyRows(goal)),
    physics: keys(keyRows(physics)),
    mechanics: table(
      ['key', 'value', 'goes on', 'what it does'],
      mechanics.map((info) => [code(info.key), formOf(info), placesOf(info), info.description]),
    ),
    parameters: keys(mechanics.flatMap((info) => keyRows(mechanicSchema(info), `${info.key}.`))),
  };
}

/** What each file should hold, by its path from the project's root. */
export function generatedFiles(): Record<string, string> {
  const mechanics = describeMechanics(builtInRegistry);
  const tables = referenceTables(mechanics);
  const asFile = (schema: JsonSchema): string => `${JSON.stringify(schema, null, 2)}\n`;
  return {
    'schemas/level.schema.json': asFile(levelSchema(mechanics)),
    'schemas/pack.schema.json': asFile(packSchema),
    [REFERENCE]: readFileSync(REFERENCE, 'utf8')
      .replaceAll('\r\n', '\n')
      .replace(TABLE, (_, opening, name, closing) => `${opening}\n${tables[name]}\n${closing}`),
  };
}
