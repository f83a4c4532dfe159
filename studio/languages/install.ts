// Hands a language's dictionaries to studio/views/language.ts, which must not be imported before this has run.
import type { Language, Words } from '../views/language';
import { mapPhrases, NAME_MARK, VALUE, VALUE_MARK } from './phrases';

export function createWords(language: Language, dictionaries: Words['dictionaries']): Words {
  const phrases = new Map<string, string>(
    Object.entries({ ...dictionaries['editor/phrases'], ...dictionaries['views/phrases'] }),
  );
  function said(english: string): string {
    const exact = phrases.get(english);
    if (exact !== undefined) return exact;
    const values: string[] = english.match(VALUE) ?? [];
    const pattern = english.replace(VALUE, VALUE_MARK);
    const withName = (name: string): string | undefined =>
      phrases.has(name)
        ? phrases.get(pattern.replace(name, NAME_MARK))?.replace(NAME_MARK, phrases.get(name)!)
        : undefined;
    const found =
      phrases.get(pattern) ??
      pattern
        .match(/[A-Z][a-z]+/g)
        ?.map(withName)
        .find(Boolean);
    return found?.replaceAll(VALUE_MARK, () => values.shift() ?? '') ?? english;
  }
  // The same data gives the same copy, so that what is memoised on it stays so.
  const copies = new WeakMap<object, unknown>();
  function saidIn<Data>(data: Data): Data {
    if (typeof data !== 'object' || data === null) return data;
    if (!copies.has(data)) copies.set(data, mapPhrases(data, said));
    return copies.get(data) as Data;
  }
  return { language, dictionaries, said, saidIn };
}

/** The built studio calls it twice, first with a part. The app keeps the object that it found, so that one is filled. */
export function install(language: Language, dictionaries: Words['dictionaries']): void {
  const page = globalThis as { playproofWords?: object };
  Object.assign((page.playproofWords ??= {}), createWords(language, dictionaries));
  document.documentElement.lang = language;
}
