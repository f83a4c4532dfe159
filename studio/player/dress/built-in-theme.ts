import type { ThemeDocument } from '../../engine/theme/document';
import type { ThemeForms } from '../../views/dress/swatch';

/** What scripts/vite/built-in-themes.ts writes. It comes resolved, so that the resolver need not be fetched. */
export interface BuiltInTheme {
  document: ThemeDocument;
  forms: ThemeForms;
}

/** For the page to tell a worker, whose own address is elsewhere. */
export const themesFolder = (): string => new URL('themes/', location.href).href;

export async function fetchBuiltIn(id: string, folder: string): Promise<BuiltInTheme> {
  const response = await fetch(`${folder}${encodeURIComponent(id)}.json`);
  if (!response.ok) throw new Error(`There is no theme "${id}".`);
  return response.json();
}
