// HTML and XML from templates, in which a string is always text.

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** Control characters, lone surrogates and non-characters, which neither HTML nor XML can hold. */
const UNWRITABLE = /(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** On one line, as a title or a description is shown. */
export const plainText = (text = ''): string => text.replace(/\s+/g, ' ').replace(UNWRITABLE, '').trim();

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return `${content}`.replace(UNWRITABLE, '').replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** Attributes must be in double quotes. The template's own indentation is dropped. */
export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(parts.map((part, at) => part.replace(/\n +/g, '\n') + sourceOf(contents[at])).join(''));

const escapeUnits = (character: string): string =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** For the inside of a script element, which no `<` may end early. */
export const scriptJson = (value: unknown): Markup =>
  new Markup(JSON.stringify(value).replace(/[<>&]/g, escapeUnits).replace(UNWRITABLE, escapeUnits));
