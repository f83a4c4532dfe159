// A level's data as flat, typed properties, which is all that a map editor holds.
import type { LaidBlock, LevelDocument, LevelLayout, ParamSchema } from 'playproof/plugin';

export type Scalar = boolean | number | string;

export interface Property {
  /** Such as `motion.dx`. */
  name: string;
  /** `text` may have several lines. `json` is text that holds what no other type can. */
  type: 'bool' | 'int' | 'float' | 'string' | 'text' | 'json';
  /** A list is of values of that type. */
  value: Scalar | Scalar[];
  /** Of a mechanic's parameter, or of each item where that is a list. */
  schema?: ParamSchema;
}

const TYPES = { boolean: 'bool', integer: 'int', number: 'float', string: 'string' } as const;

/** Both editors keep an integer in 32 bits. */
const overflows = (value: unknown): boolean => typeof value === 'number' && (value | 0) !== value;

/** An object gives `name: true`, so that a mechanic with no parameters shows too, and then one for each key. */
function flatten(name: string, schema: ParamSchema, value: unknown): Property[] {
  if (value === undefined) return [];
  if (schema.type === 'object')
    return [
      ...(name.includes('.') ? [] : [{ name, type: 'bool', value: true, schema } as const]),
      ...Object.entries(schema.properties).flatMap(([key, inner]) =>
        flatten(`${name}.${key}`, inner, (value as Record<string, unknown>)[key]),
      ),
    ];
  const item = schema.type === 'array' ? schema.items : schema;
  if (item.type === 'object' || item.type === 'array')
    return [{ name, type: 'json', value: JSON.stringify(value), schema }];
  const type = item.type === 'integer' && [value].flat().some(overflows) ? 'float' : TYPES[item.type];
  return [{ name, type, value: value as Property['value'], schema: item }];
}

const given = (name: string, type: Property['type'], value: Property['value'] | undefined): Property[] =>
  value === undefined ? [] : [{ name, type, value }];

export const placeProperties = (pointer: string, facing: number): Property[] => [
  ...given('pointer', 'string', pointer),
  ...given('facing', 'int', facing || undefined),
];

export const blockProperties = (block: LaidBlock, { params }: LevelLayout): Property[] => [
  ...Object.entries(block.mechanics).flatMap(([key, value]) => flatten(key, params[key], value)),
  ...given('pane', 'bool', block.pane),
  ...placeProperties(block.pointer, block.facing),
];

/** English or the first language under its own name, and each other one as `name.fr`. */
function localised(name: string, type: Property['type'], text: LevelDocument['name']): Property[] {
  if (typeof text !== 'object') return given(name, type, text);
  return [
    ...given(name, type, text.en ?? Object.values(text)[0]),
    ...Object.entries(text).flatMap(([code, each]) =>
      code === 'en' ? [] : given(`${name}.${code}`, type, each),
    ),
  ];
}

export const levelProperties = (level: LevelDocument, { window, physics }: LevelLayout): Property[] => [
  ...given('id', 'string', level.id),
  ...localised('name', 'string', level.name),
  ...localised('brief', 'text', level.brief),
  ...(['author', 'license', 'remixedFrom', 'tier', 'theme'] as const).flatMap((key) =>
    given(key, 'string', level[key]),
  ),
  ...given('floor', 'string', level.floor ?? 'solid'),
  ...given('startScheme', 'string', level.startScheme ?? 'dark'),
  ...given('levers', 'string', level.levers ?? []),
  ...Object.entries({ window, reference: level.reference, scroll: level.scroll }).flatMap(([name, size]) => [
    ...given(`${name}.w`, 'int', size?.w),
    ...given(`${name}.h`, 'int', size?.h),
  ]),
  ...Object.entries(level.panes ?? {}).flatMap(([name, pane]) =>
    (['x', 'y', 'w', 'h'] as const).flatMap((key) => given(`panes.${name}.${key}`, 'int', pane[key])),
  ),
  ...Object.entries(physics).flatMap(([key, value]) => given(`physics.${key}`, 'float', value as number)),
];
