import type { BoardDocument } from '../../engine/board/document';
import { formatDocument } from '../../engine/document/format';
import { goalSchema } from '../../engine/registry/board-schema';
import type { RulesetInfo } from '../../engine/registry/ruleset';
import { seedFor } from '../inspector/fields';
import { notify } from '../notices/notices';
import { useStudio } from '../store';
import { localised } from '../strings';
import { addDraft } from '../workspace/documents';
import { unusedIdentity } from '../workspace/naming';
import { strings } from './strings';

type Goal = NonNullable<BoardDocument['goal']>;

/** With what its type requires, and no more. */
export const plainGoal = (info: RulesetInfo, type = Object.keys(info.goals)[0], within = 2): Goal => ({
  ...(seedFor(goalSchema(info, type)) as object),
  type,
  within,
});

/** Opens a new draft: the same board, set in `position`, with a goal and without the moves that led there. */
export function makePuzzle(
  board: BoardDocument,
  position: BoardDocument['position'],
  info: RulesetInfo,
): void {
  const { kind, version, id, name, author, license, ruleset, theme, skin, seed, grid, settings } = board;
  const wanted = { id: `${id}-puzzle`, name: strings.puzzleName(localised(name) ?? id) };
  const identity = unusedIdentity(useStudio.getState().documents, 'board', wanted);
  const puzzle: BoardDocument = {
    ...{ kind, version, ...identity, author, license, remixedFrom: id },
    ...{ ruleset, theme, skin, seed, grid, settings, position, goal: board.goal ?? plainGoal(info) },
  };
  addDraft(formatDocument(puzzle));
  notify({ message: strings.madePuzzle(identity.name), detail: strings.madePuzzleHelp });
}
