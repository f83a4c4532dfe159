// The page's language. studio/languages/boot.js runs its dictionaries, if any, before the first module of the app.
// English has none to run, and neither have workers and Node.

export const LANGUAGES = { en: 'English', fr: 'Français', es: 'Español', de: 'Deutsch' };
export type Language = keyof typeof LANGUAGES;

export interface Words {
  language: Language;
  dictionaries: Record<string, object | undefined>;
  said(english: string): string;
  saidIn<Data>(data: Data): Data;
}

const words = (globalThis as { playproofWords?: Words }).playproofWords;

export const language: Language = words?.language ?? 'en';

/**
 * A built app starts with a part of its words: see scripts/vite/first-words.ts. The studio's `import()` waits for the
 * rest by itself, and the player fetches it only here.
 */
export const allWords = (): Promise<unknown> | undefined =>
  (globalThis as { playproofAllWords?(): Promise<unknown> }).playproofAllWords?.();

/** For a part of the player that has words of its own. */
export async function withAllWords<Part>(load: () => Promise<Part>): Promise<Part> {
  await allWords();
  return load();
}

/** A feature's dictionary. Its `name` is its folder under `studio`, as listed in studio/languages/dictionaries.ts. */
export const translated = <Dictionary extends object>(name: string, english: Dictionary): Dictionary => ({
  ...english,
  ...words?.dictionaries[name],
});

/** A phrase that the engine or a plugin gave as data. One that is not a built-in's stays as it is. */
export const said = (english: string): string => words?.said(english) ?? english;

/** A schema, an info or a snapshot with its phrases said. For display only: nothing of it may reach a document. */
export const saidIn = <Data>(data: Data): Data => words?.saidIn(data) ?? data;

/** Modules read their words once, so another language takes a reload. */
export function reloadIn(wanted: string): void {
  const query = new URLSearchParams(location.search);
  query.set('lang', wanted);
  location.search = `${query}`;
}

/** One of a schema's choices in a sentence, such as a tier or a scheme. Forms list them with a capital. */
export const saidChoice = (choice: string): string =>
  said(choice.replace(/^./, (first) => first.toUpperCase())).toLowerCase();
