// Words for a value that its schema does not allow.
import type { ErrorObject } from 'ajv';
import { error } from '../finding';
import { LARGEST_WORLD } from '../level/physics';
import type { JsonSchema } from '../registry/document-schema';
import { missingPlugin } from './explain-key';
import { listChoices, PLUGIN_NAME, type Fault } from './fault';
import { toPath, toPointer } from './pointer';
import { quote } from './problem';
import { suggest } from './suggest';

const TYPE_NAMES = {
  object: 'an object, { … }',
  array: 'a list, [ … ]',
  string: 'text in double quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
};

function subjectOf(pointer: string): string {
  const [key, outer] = toPath(pointer).reverse();
  if (key === undefined) return 'The document';
  return /^\d+$/.test(key) && outer !== undefined ? `Item ${Number(key) + 1} of ${quote(outer)}` : quote(key);
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

function fault(code: string, pointer: string, cause: string, fix: string, mended?: unknown): Fault {
  const finding = error(code, pointer, `${subjectOf(pointer)} ${cause}`, fix);
  return { finding, blamed: pointer, ...(mended !== undefined && { mend: { value: mended } }) };
}

const FORMS: Partial<Record<NonNullable<JsonSchema['control']>, string>> = {
  color: 'Write a CSS colour such as "#c8501e" or "rgb(200 80 30)", or a "$name" from the palette.',
  colors: 'Write a CSS colour such as "#c8501e", a "$name" from the palette, or a list of them.',
  range: 'Write one number, or [low, high].',
  point: 'Write [x, y].',
  path: 'Write two points or more: [[x, y], [x, y]].',
};

const formOf = ({ control, type }: JsonSchema): string | undefined =>
  control === 'colors' && type === 'array' ? undefined : control && FORMS[control];

function howToWrite(schema: JsonSchema): string {
  const { type, enum: choices, minimum, maximum, properties, required } = schema;
  const form = formOf(schema);
  if (form) return form;
  if (choices) return `Use ${listChoices(choices)}.`;
  if (properties) {
    const members = (required ?? Object.keys(properties).slice(0, 2)).map((key) => `"${key}": …`);
    const forms = [
      ...(Array.isArray(type) ? ['true'] : []),
      ...(members.length > 0 ? [`{ ${members.join(', ')} }`] : []),
    ];
    return `Write ${forms.join(', or ')}.`;
  }
  if (type === 'object') return 'Put its keys between { and }.';
  if (type === 'array') return 'Put its items between [ and ].';
  if (type === 'boolean') return 'Write true, or remove it.';
  if (type !== 'number' && type !== 'integer') return 'Put the text between double quotes.';
  return minimum === undefined || maximum === undefined
    ? 'Write one.'
    : `Write one from ${minimum} to ${maximum}.`;
}

const shareOf = (percent: number): number => Number((percent / 100).toPrecision(12));

function wrongType(pointer: string, value: unknown, schema: JsonSchema): Fault {
  const types = [schema.type!].flat();
  const wanted = schema.enum ? listChoices(schema.enum) : types.map((type) => TYPE_NAMES[type]).join(', or ');
  const refuse = (cause: string, fix: string, mended?: unknown): Fault =>
    fault('schema/wrong-type', pointer, cause, fix, mended);
  const text = typeof value === 'string' ? value.trim() : '';

  const numeric = /^([+-]?\d{1,15}(?:([.,])\d{1,15})?) ?(px|s)?$/.exec(text);
  if (numeric && (types.includes('number') || types.includes('integer'))) {
    const number = Number(numeric[1].replace(',', '.'));
    const cause = `is the string ${shown(value)}${numeric[2] === ',' ? ', with a decimal comma' : ''}, and must be a number.`;
    if (/,\d{3}$/.test(numeric[1])) return refuse(cause, 'Write it without quotes, and without the comma.');
    return refuse(cause, `Write ${number}, without quotes.`, number);
  }
  if (/^\d{1,3}(\.\d{1,6})? ?%$/.test(text) && schema.maximum === 1)
    return refuse(
      `is ${shown(value)}, and must be a number.`,
      `Write ${shareOf(parseFloat(text))}, without quotes.`,
    );
  if (/^(true|false)$/i.test(text) && types.includes('boolean')) {
    const meant = text.toLowerCase() === 'true';
    return refuse(
      `is the string ${shown(value)}, and must be true or false.`,
      `Write ${meant}, without quotes.`,
      meant,
    );
  }
  const cause = `is ${shown(value)}, and must be ${wanted}.`;
  const [onlyParameter, ...others] = Object.keys(schema.properties ?? {});
  if (typeof value === 'number' && onlyParameter && others.length === 0)
    return refuse(cause, `Write { "${onlyParameter}": ${value} }.`);
  if (text && schema.items?.enum?.includes(value)) return refuse(cause, `Write [${shown(value)}].`, [value]);
  if (text && schema.items?.format === 'cell')
    return refuse(cause, 'Give each cell its own quotes, as in ["a1", "b2"].');
  return refuse(cause, value === null ? 'Give it a value, or remove it.' : howToWrite(schema));
}

function wrongChoice(pointer: string, value: unknown, choices: readonly unknown[]): Fault {
  if (typeof value === 'string' && PLUGIN_NAME.test(value) && /^\/(extras\/\d+\/kind|ruleset)$/.test(pointer))
    return missingPlugin(value, pointer, choices.map(String));
  const words = choices.filter((choice) => typeof choice === 'string');
  const near = typeof value === 'string' ? suggest(value, words) : undefined;
  const ending = near
    ? `${near.isCase ? ', which is in the wrong case' : ''}: did you mean ${near.word}?`
    : '.';
  const mended = near?.isSure ? near.word : undefined;
  return fault(
    'schema/bad-choice',
    pointer,
    `cannot be ${shown(value)}${ending}`,
    `Use ${listChoices(choices)}.`,
    mended,
  );
}

function outOfRange(pointer: string, value: unknown, { minimum, maximum, unit }: JsonSchema): Fault {
  const amount = (number: unknown): string => `${number}${unit ? ` ${unit}` : ''}`;
  const isLow = minimum !== undefined && (value as number) < minimum;
  const bound = isLow ? `below the minimum of ${amount(minimum)}` : `above the maximum of ${amount(maximum)}`;
  const range =
    minimum !== undefined && maximum !== undefined
      ? `from ${minimum} to ${maximum}`
      : `of ${minimum ?? maximum} or ${isLow ? 'more' : 'less'}`;
  const isPercent =
    maximum === 1 && !unit && Number.isInteger(value) && !isLow && Number(value) >= 5 && Number(value) <= 100;
  const couldScroll = !isLow && /^\/reference\/[wh]$/.test(pointer) && maximum! < LARGEST_WORLD.w;
  const hint = isPercent
    ? `: ${value}% is ${shareOf(Number(value))}`
    : couldScroll
      ? ', or add "scroll" for a level that is longer than a screen'
      : '';
  return fault('schema/out-of-range', pointer, `is ${value}, ${bound}.`, `Use a number ${range}${hint}.`);
}

export function wrongValue(breach: ErrorObject): Fault {
  const { keyword, instancePath: pointer, data: value, params, propertyName } = breach;
  const schema = breach.parentSchema as JsonSchema;
  const refuse = (cause: string, fix: string): Fault => fault('schema/bad-value', pointer, cause, fix);
  switch (keyword) {
    case 'type':
      return wrongType(pointer, value, schema);
    case 'enum':
      return wrongChoice(pointer, value, schema.enum!);
    case 'minimum':
    case 'maximum':
      return outOfRange(pointer, value, schema);
    case 'pattern':
      return propertyName === undefined
        ? refuse(`cannot be ${shown(value)}.`, schema.patternErrorMessage!)
        : fault(
            'schema/unknown-key',
            pointer + toPointer([propertyName]),
            'is not a key here.',
            schema.patternErrorMessage!,
          );
    case 'maxLength':
      return refuse(`is longer than the limit of ${params.limit} characters.`, 'Shorten it.');
    case 'maxItems':
      return refuse(
        `has more items than the limit of ${params.limit}.`,
        (params.limit === 2 && schema.control !== 'colors' && formOf(schema)) || 'Remove some.',
      );
    case 'minItems':
      return refuse(
        `has fewer items than the minimum of ${params.limit}.`,
        formOf(schema) ?? `Add ${params.limit - (value as unknown[]).length} more.`,
      );
    case 'uniqueItems':
      return refuse(`lists ${shown((value as unknown[])[params.i])} twice.`, 'Remove one.');
    case 'minProperties':
    case 'maxProperties':
      return refuse(
        'must do exactly one thing.',
        'Give it "ticks" and "hold", or one of "resize", "scheme" and "turn".',
      );
    default:
      return refuse(`${breach.message}.`, 'Change it.');
  }
}
