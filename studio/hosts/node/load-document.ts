import { isRecipeKind, kindOf } from '../../engine/document/header';
import type { LinkedDocument } from '../../engine/document/link';
import { neededBy } from '../../engine/document/needs';
import type { Problem } from '../../engine/document/problem';
import { withPackPhysics } from '../../engine/document/read-pack';
import { hasError } from '../../engine/finding';
import type { LevelDocument } from '../../engine/level/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import type { Entry } from './gather';
import type { Kit } from './kit';
import { builtInRecipes } from './library';
import { loadLevel } from './load';
import { loadBoard } from './load-board';
import { loadRecipe } from './load-recipe';

export interface LoadedDocument {
  /** Set when it is valid, and everything that it names is there. */
  document?: LinkedDocument;
  /** Set too when all that it lacks is a plugin: a link names those, for whoever opens it to supply. */
  shareable?: LinkedDocument;
  /** The themes and skins that it needs, but for the built-in ones. */
  library: RecipeDocument[];
  problems: Problem[];
}

/** A level, a board, a theme or a skin, with what it takes to stand alone. */
function loadDocument(kit: Kit, entry: Entry): LoadedDocument {
  const { source, folderPack } = entry;
  const kind = kindOf(source.value);
  const load = isRecipeKind(kind) ? loadRecipe : kind === 'board' ? loadBoard : loadLevel;
  const { problems } = load(kit, entry);
  if (hasError(problems.filter(({ code }) => code !== 'plugin/missing'))) return { library: [], problems };

  const shareable =
    kind === 'level'
      ? withPackPhysics(source.value as LevelDocument, folderPack?.pack)
      : (source.value as LinkedDocument);
  const namesNothing = kind === 'level' && !('theme' in shareable);
  const library = namesNothing ? [] : neededBy(shareable, kit.surroundingsOf(entry).own, builtInRecipes());
  return { document: hasError(problems) ? undefined : shareable, shareable, library, problems };
}

export const loadJob = { name: 'load', run: loadDocument };
