import type { BoardDocument } from '../../../../engine/board/document';
import { createLevelReader, type LevelReading } from '../../../../engine/document/read';
import { createBoardReader } from '../../../../engine/document/read-board';
import { createRecipeReader } from '../../../../engine/document/read-recipe';
import type { LevelDocument } from '../../../../engine/level/document';
import type { RecipeDocument } from '../../../../engine/theme/protocol';
import type { startSandbox } from '../../../../hosts/browser/plugins/sandbox';
import { once } from '../../../kinds/once';
import type { Kind } from '../../../store';

export type Sandbox = ReturnType<typeof startSandbox>;

/** One of the three is set when the text passes its schema. */
export interface Reading extends Pick<LevelReading, 'problems' | 'place'> {
  level?: LevelDocument;
  recipe?: RecipeDocument;
  board?: BoardDocument;
}

export type ReadSubject = (kind: Kind, text: string) => Promise<Reading>;

export const documentIn = ({ level, recipe, board }: Reading): object | undefined => level ?? recipe ?? board;

/** Reads by the schemas of what one sandbox holds. */
export function readerFor({ level, theme, board }: Sandbox): ReadSubject {
  const recipes = once(async () => createRecipeReader(await theme.layerTypes()));
  const readers = {
    level: once(async () => createLevelReader(await level.mechanics())),
    board: once(async () => createBoardReader(await board.rulesets())),
    theme: recipes,
    skin: recipes,
  };
  return async (kind, text) => (await readers[kind]())(text);
}
