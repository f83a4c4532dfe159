// docs/reference/layers.md, all of it made from the layer types.
import { formatValue } from '../studio/engine/document/format';
import type { LayerInfo } from '../studio/engine/registry/layer';
import { commonLayerKeys, layerSchema } from '../studio/engine/registry/layer-schema';
import { code, keyRows, keyTable, table } from './reference-tables';

const GALLERY_COLUMNS = 5;
const pictureOf = ({ key, title }: LayerInfo, width: number): string =>
  `<img src="../images/layers/${key}.webp" width="${width}" alt="${title}">`;

function gallery(types: readonly LayerInfo[]): string {
  const cells = types.map((info) => `[${pictureOf(info, 128)}<br>${code(info.key)}](#${info.key})`);
  const rows = Array.from({ length: Math.ceil(cells.length / GALLERY_COLUMNS) }, (_, row) =>
    Array.from({ length: GALLERY_COLUMNS }, (_, column) => cells[row * GALLERY_COLUMNS + column] ?? ''),
  );
  return table(rows[0], rows.slice(1));
}

function section(info: LayerInfo): string {
  const { key, description, params, finish = {}, example } = info;
  const schema = layerSchema(info);
  const properties = Object.fromEntries(Object.keys(params).map((name) => [name, schema.properties![name]]));
  const defaults = Object.entries(finish).map(([name, value]) => code(`"${name}": ${JSON.stringify(value)}`));
  return [
    `## ${key}\n`,
    `${description}\n`,
    `${pictureOf(info, 240)}\n`,
    `\`\`\`json\n${formatValue({ type: key, ...example }).replace(/(base64,)[^"]+/, '$1…')}\n\`\`\`\n`,
    keyTable(keyRows({ ...schema, properties })),
    ...(defaults.length > 0 ? [`Its own defaults for the shared keys: ${defaults.join(', ')}.\n`] : []),
  ].join('\n');
}

export function layerReference(types: readonly LayerInfo[]): string {
  const shared = commonLayerKeys();
  const { enum: blends = [], enumDescriptions: meanings = [] } = shared.blend;
  return `<!-- Written by npm run schemas, from the layer types in plugins/layers. -->

# Layers

The \`layers\` of a [theme or a skin](../themes.md) are painted in order, from the bottom up. Each is an object with a \`type\`,
that type's keys, and any of the [shared keys](#shared-keys). Any other key is an error.

${gallery(types)}
| value | written as |
| --- | --- |
| px | A length on a 640 px texture, whatever size is painted. x grows to the right, and y downward |
| colours | A CSS colour, a \`$name\` from the palette, or a list of them |
| \`[low, high]\` | A range, in place of one number |

Each picture shows the example under it, alone on a blue-grey surface.

## Shared keys

${keyTable(keyRows({ properties: shared }))}
${table(
  ['blend', 'effect'],
  blends.map((blend, at) => [code(blend), meanings[at]]),
)}
${types.map(section).join('\n')}`;
}
