// What a document names by id, and so what must travel with it.
import { DEFAULT_BOARD_THEME } from '../board/document';
import { createLibrary, DEFAULT_SKIN, type ThemeDocument } from '../theme/document';
import type { RecipeDocument } from '../theme/protocol';
import type { LinkedDocument } from './link';

/**
 * Those of the user's `own` themes and skins that a document needs, through `theme`, `extends` and `skin`, the
 * nearest first. Built-ins travel by id alone, unless `builtIns` shows that one of them names one of the user's.
 */
export function neededBy(
  document: LinkedDocument,
  own: readonly RecipeDocument[],
  builtIns: readonly RecipeDocument[] = [],
): RecipeDocument[] {
  if (document.kind === 'skin') return [];
  const library = createLibrary([...own, ...builtIns]);
  const chain: ThemeDocument[] = document.kind === 'theme' ? [document] : [];
  // A theme that extends its own id means the next one with that id, never an older copy of itself.
  const parentOf = (child: ThemeDocument | undefined, id: string): ThemeDocument | undefined =>
    library.themes(id).find((other) => id !== child?.id || (other.extends !== id && !own.includes(other)));
  const board = document.kind === 'board' ? document : undefined;
  const first = document.kind === 'theme' ? document.extends : document.theme;
  for (let id = first ?? (board && DEFAULT_BOARD_THEME); id !== undefined;) {
    const child = chain.at(-1);
    const parent = chain.some((each) => each.id === id && each !== child) ? undefined : parentOf(child, id);
    if (parent) chain.push(parent);
    id = parent?.extends;
  }
  if (chain.length === 0 && !board) return [];

  const named = new Set([board?.skin, ...chain.flatMap(({ skin, night }) => [skin, night?.skin])]);
  if (!chain.some(({ skin }) => skin)) named.add(DEFAULT_SKIN);
  const skins = [...named].flatMap((id) => (id && library.skin(id)) || []);
  return [...chain, ...skins].filter((each) => each !== document && own.includes(each));
}
