// The subset of JSON Schema in which a plugin declares its parameters. Types, validation, completion, forms and
// the reference docs are all made from it.

export interface Described {
  /** Its label in a form. */
  title?: string;
  /** Its help, in a form and in completion. */
  description?: string;
}

export interface NumberSchema extends Described {
  type: 'number' | 'integer';
  minimum?: number;
  maximum?: number;
  default?: number;
  /** Shown beside the number, such as `px` or `s`. */
  unit?: string;
}

export interface BooleanSchema extends Described {
  type: 'boolean';
  default?: boolean;
}

export interface StringSchema extends Described {
  type: 'string';
  enum?: readonly string[];
  maxLength?: number;
  /** `cell` is the name of a cell of the board. */
  format?: 'cell';
  default?: string;
}

export interface ArraySchema extends Described {
  type: 'array';
  items: ParamSchema;
  minItems?: number;
  maxItems?: number;
  default?: readonly unknown[];
}

/** Keys that are not listed are errors. */
export interface ObjectSchema extends Described {
  type: 'object';
  properties: Readonly<Record<string, ParamSchema>>;
  required?: readonly string[];
}

/** The part of JSON Schema in which a mechanic or a ruleset declares what a document may write. */
export type ParamSchema = NumberSchema | BooleanSchema | StringSchema | ArraySchema | ObjectSchema;

type AlwaysSet<Schema extends ObjectSchema> = {
  [Key in keyof Schema['properties']]: Schema['properties'][Key] extends { default: unknown }
    ? Key
    : Schema extends { required: readonly (infer Required)[] }
      ? Key & Required
      : never;
}[keyof Schema['properties']];

/** The value that a schema describes, once its defaults are filled in. */
export type Params<Schema> = Schema extends { enum: readonly (infer Choice)[] }
  ? Choice
  : Schema extends NumberSchema
    ? number
    : Schema extends BooleanSchema
      ? boolean
      : Schema extends StringSchema
        ? string
        : Schema extends ArraySchema
          ? readonly Params<Schema['items']>[]
          : Schema extends ObjectSchema
            ? { readonly [Key in AlwaysSet<Schema>]: Params<Schema['properties'][Key]> } & {
                readonly [Key in keyof Schema['properties']]?: Params<Schema['properties'][Key]>;
              }
            : never;

/** Whether a document may write `true` for "with every default", and `false` for "off". */
export const takesTrue = (schema: ParamSchema): boolean =>
  schema.type === 'object' && !schema.required?.length;

/** A valid value with its defaults filled in. Keys come in the schema's order, so that hooks see one shape. */
export function withDefaults(schema: ParamSchema, value: unknown): unknown {
  if (schema.type === 'object') {
    const given = (typeof value === 'object' && value !== null ? value : {}) as Record<string, unknown>;
    return Object.fromEntries(
      Object.entries(schema.properties).map(([key, property]) => [key, withDefaults(property, given[key])]),
    );
  }
  if (schema.type === 'array' && Array.isArray(value))
    return value.map((item) => withDefaults(schema.items, item));
  return value ?? schema.default;
}
