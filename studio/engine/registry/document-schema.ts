// What the schemas of all kinds of document are made of.
import { DOCUMENT_VERSION } from '../document/document-header';
import { LARGEST_WINDOW, PHYSICS_SETTINGS, SMALLEST_WINDOW } from '../level/physics';
import type { ParamSchema } from './param-schema';

type JsonType = 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';

/** The part of JSON Schema, draft 7, that our schemas use. They hold no `$ref`, so a form can walk them. */
export interface JsonSchema {
  $schema?: string;
  title?: string;
  description?: string;
  type?: JsonType | JsonType[];
  default?: unknown;
  enum?: readonly unknown[];
  /** An editor shows these beside the choices of `enum`. */
  enumDescriptions?: readonly string[];
  /** What a form calls them, where they do not read well as they are. */
  enumTitles?: readonly string[];
  minimum?: number;
  maximum?: number;
  /** Shown beside a number, such as `px` or `s`. */
  unit?: string;
  /** Which control a form gives it. Validators ignore it. */
  control?: 'color' | 'colors' | 'range' | 'point' | 'path' | 'image' | 'seed' | 'layer' | 'theme' | 'skin';
  /** The name of a cell of the board. Validators ignore it. */
  format?: 'cell';
  maxLength?: number;
  pattern?: string;
  /** What to write, for text that does not match `pattern`. */
  patternErrorMessage?: string;
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  properties?: Record<string, JsonSchema>;
  required?: readonly string[];
  additionalProperties?: false | JsonSchema;
  propertyNames?: JsonSchema;
  /** Conditions between keys, which forms may ignore. */
  allOf?: readonly object[];
  /** These two tell VS Code that the file may have them. */
  allowComments?: boolean;
  allowTrailingCommas?: boolean;
}

export const object = (
  title: string,
  description: string,
  properties: Record<string, JsonSchema>,
  required: readonly string[] = [],
): JsonSchema => ({
  title,
  description,
  type: 'object',
  properties,
  ...(required.length > 0 && { required }),
  additionalProperties: false,
});

export const pixels = (
  title: string,
  description: string,
  minimum: number,
  maximum: number,
  fallback?: number,
): JsonSchema => ({
  title,
  description,
  type: 'number',
  unit: 'px',
  minimum,
  maximum,
  ...(fallback !== undefined && { default: fallback }),
});

/** `choices` gives each one's meaning. */
export const choice = (
  title: string,
  description: string,
  choices: Record<string, string>,
  fallback?: string,
): JsonSchema => ({
  title,
  description,
  type: 'string',
  enum: Object.keys(choices),
  enumDescriptions: Object.values(choices),
  ...(fallback !== undefined && { default: fallback }),
});

export const text = (title: string, description: string): JsonSchema => ({
  title,
  description,
  type: 'string',
});

export const identifier = (title: string, description: string): JsonSchema => ({
  ...text(title, description),
  pattern: '^[a-z][a-z0-9-]*$',
  patternErrorMessage: 'Use lower-case letters, digits and hyphens, starting with a letter.',
  maxLength: 100,
});

const localised = (title: string, description: string): JsonSchema => ({
  title,
  description: `${description} A string, or one for each language: { "en": …, "fr": … }.`,
  type: ['string', 'object'],
  propertyNames: {
    pattern: '^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,4}$',
    patternErrorMessage: 'Use a language code, such as "en" or "pt-BR".',
  },
  additionalProperties: { type: 'string' },
});

export const windowSize = (title: string, description: string, largest = LARGEST_WINDOW): JsonSchema =>
  object(
    title,
    description,
    {
      w: pixels('Width', 'The width of the window.', SMALLEST_WINDOW.w, largest.w),
      h: pixels('Height', 'The height of the window.', SMALLEST_WINDOW.h, largest.h),
    },
    ['w', 'h'],
  );

export const schemeChoice = (title: string, description: string, fallback?: string): JsonSchema =>
  choice(
    title,
    description,
    { light: 'The light colour scheme.', dark: 'The dark colour scheme.' },
    fallback,
  );

/** `maxFallSpeed` gives "Max fall speed". */
export const titleOf = (key: string): string =>
  key.charAt(0).toUpperCase() +
  key.slice(1).replace(/[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);

/** What a plugin declares, with a title for each key and no others allowed. */
export function fromParams(params: ParamSchema): JsonSchema {
  if (params.type === 'array') return { ...params, items: fromParams(params.items) };
  if (params.type !== 'object') return { ...params };
  const properties = Object.entries(params.properties).map(([key, property]) => [
    key,
    { title: titleOf(key), ...fromParams(property) },
  ]);
  return { ...params, properties: Object.fromEntries(properties), additionalProperties: false };
}

export const physicsSchema = (description: string): JsonSchema =>
  object(
    'Physics',
    description,
    Object.fromEntries(
      Object.entries(PHYSICS_SETTINGS).map(([key, setting]) => [key, { title: titleOf(key), ...setting }]),
    ),
  );

/** A whole document: the keys that every kind has, then its own. */
export function documentSchema(
  kind: string,
  description: string,
  properties: Record<string, JsonSchema>,
  required: readonly string[],
): JsonSchema {
  const common: Record<string, JsonSchema> = {
    $schema: text('Schema', 'The path of this schema, which gives a text editor completion.'),
    kind: { ...text('Kind', 'What this document is.'), enum: [kind] },
    version: {
      title: 'Version',
      description: 'The version of the format.',
      type: 'integer',
      enum: [DOCUMENT_VERSION],
    },
    id: identifier('Id', 'A lasting name for files and addresses: lower-case letters, digits and hyphens.'),
    name: localised('Name', 'The title that players see.'),
    brief: localised('Brief', 'A sentence or two for players.'),
    author: text('Author', 'Who made it.'),
    license: text('Licence', 'The terms on which others may use it, such as "CC-BY-4.0".'),
    remixedFrom: text('Remixed from', 'The work that it was made from.'),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...object(titleOf(kind), description, { ...common, ...properties }, required),
    allowComments: true,
    allowTrailingCommas: true,
  };
}
