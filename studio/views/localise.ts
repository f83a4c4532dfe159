import type { LocalisedText } from '../engine/level/document';

const baseOf = (language: string): string => language.split('-')[0].toLowerCase();

/** The text in the first of `wanted` that it has, by region or else by language; failing that, English or its first. */
export function localise(
  text: LocalisedText | undefined,
  wanted: readonly string[],
): { text: string; language: string } {
  if (typeof text !== 'object') return { text: text ?? '', language: '' };
  const offered = Object.keys(text);
  const closest = (language: string): string | undefined =>
    offered.find((code) => code.toLowerCase() === language.toLowerCase()) ??
    offered.find((code) => baseOf(code) === baseOf(language));
  const language = [...wanted, 'en'].map(closest).find(Boolean) ?? offered[0] ?? '';
  return { text: text[language] ?? '', language };
}
