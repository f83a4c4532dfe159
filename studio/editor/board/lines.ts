// A puzzle's first moves, each with the line that proves or refutes it.
import type { BoardDocument } from '../../engine/board/document';
import type { BoardRuntime } from '../../engine/board/protocol';
import type { Prospect } from '../../engine/board/search/lines';

export interface FirstMove extends Prospect {
  /** It, and then best play to the goal, or the reply that refutes it. Unset until that has been found. */
  line?: string[];
}

/** Past so many, those that fail are only counted. */
export const MOST_FIRST_MOVES = 120;

const byLength = (a: Prospect, b: Prospect): number => (a.within ?? 1e9) - (b.within ?? 1e9);

/**
 * Gives the list, those that work first, and then gives it again as each line is found. It ends early if the
 * search runs out of budget. The runtime is asked for nothing more once `isWanted` is false.
 */
export async function* firstMovesOf(
  runtime: BoardRuntime,
  board: BoardDocument,
  isWanted: () => boolean,
): AsyncGenerator<FirstMove[]> {
  const { toMove: solver } = await runtime.open(board, { isDefended: false });

  async function lineFrom({ action, within }: Prospect): Promise<string[]> {
    const line = [action];
    await runtime.input({ type: 'restart' });
    while (isWanted()) {
      const { toMove } = await runtime.input({ type: 'play', action: line.at(-1)! });
      if (!isWanted() || (within === null && (toMove === solver || line.length > 1))) break;
      const options = (await runtime.prospects(board, line))?.toSorted(byLength) ?? [];
      const best =
        toMove === solver ? options.at(0) : options.find((each) => each.within === options.at(-1)!.within);
      if (!best) break;
      line.push(best.action);
    }
    return line;
  }

  const prospects = isWanted() ? await runtime.prospects(board, []) : null;
  if (!prospects) return;
  let moves: FirstMove[] = prospects.toSorted((a, b) => byLength(a, b) || a.action.localeCompare(b.action));
  for (const [index, move] of moves.slice(0, MOST_FIRST_MOVES).entries()) {
    if (!isWanted()) return;
    yield moves;
    moves = moves.with(index, { ...move, line: await lineFrom(move) });
  }
  if (isWanted()) yield moves;
}
