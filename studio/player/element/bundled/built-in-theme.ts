// Stands in for dress/built-in-theme.ts: here the themes are chunks, and have no folder.
import type { BuiltInTheme } from '../../dress/built-in-theme';
import { loadPart } from './part';

export const themesFolder = (): string => '';

export async function fetchBuiltIn(id: string): Promise<BuiltInTheme> {
  const theme = await loadPart(`theme:${id}`);
  if (!theme) throw new Error(`There is no theme "${id}".`);
  return theme as BuiltInTheme;
}
