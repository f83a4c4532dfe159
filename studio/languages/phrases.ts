// Where the engine's and the plugins' data holds words.

/** One phrase stands for all that differ only in a value: a quoted name, a host, a phase or round (`B,` `B2`), a number. */
export const VALUE = /“[^”]*”|(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?|\b[A-Z](?:\d+|(?=,))|\d+/g;
export const VALUE_MARK = '#';
/** And for all that differ only in a name, such as a seat's, that is a phrase itself. */
export const NAME_MARK = '@';

const WORDED = new Set([
  ...['title', 'description', 'hint', 'unit', 'enumTitles', 'enumDescriptions'],
  ...['label', 'status', 'prompt', 'summary', 'refusal'],
]);
/** What a document may be given, what has no words, and the public events. */
const WORDLESS = new Set([
  'default',
  'const',
  'enum',
  'examples',
  'defaultSnippets',
  'grid',
  'pieces',
  'shapes',
  'events',
]);

const isPlain = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** A copy of `data` in which `say` has replaced each phrase. */
export function mapPhrases<Data>(data: Data, say: (english: string) => string): Data {
  function visit(value: unknown, key: string, parentKey: string): unknown {
    if (typeof value === 'string')
      return WORDED.has(key) || (key === 'name' && parentKey === 'seats') ? say(value) : value;
    // Under `properties`, keys are a document's own.
    if (WORDLESS.has(key) && parentKey !== 'properties') return value;
    if (Array.isArray(value)) return value.map((item) => visit(item, key, parentKey));
    if (!isPlain(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, visit(item, name, key)]));
  }
  return visit(data, '', '') as Data;
}
