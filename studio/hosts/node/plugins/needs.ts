import { isRecipeKind, kindOf } from '../../../engine/document/header';
import type { LinkedDocument } from '../../../engine/document/link';
import { neededBy } from '../../../engine/document/needs';
import { pluginsUsedBy } from '../../../engine/plugin/uses';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { builtInRecipes } from '../library';

/**
 * The names of the plugins whose code a document runs. A theme runs that of its parents and its skin too, which are
 * among the user's `own`. A level or a board is never painted here, so its theme counts for nothing.
 */
export function pluginsNeededBy(document: unknown, own: () => readonly RecipeDocument[]): string[] {
  if (!isRecipeKind(kindOf(document))) return pluginsUsedBy(document);
  return pluginsUsedBy([document, neededBy(document as RecipeDocument, own(), builtInRecipes())]);
}

/** Those of the theme and the skin that a level or a board is painted with. */
export function pluginsWornBy(document: unknown, own: readonly RecipeDocument[]): string[] {
  const kind = kindOf(document);
  if (kind !== 'level' && kind !== 'board') return [];
  return pluginsUsedBy(neededBy(document as LinkedDocument, own, builtInRecipes()));
}

/** Those that the keys of audits or exporters name. */
export const pluginsOf = (keys: readonly string[]): string[] =>
  keys.flatMap((key) => (key.includes('/') ? key.split('/')[0] : []));
