import type { BoardDocument } from '../../engine/board/document';
import { createBoardRuntime } from '../../engine/board/local-runtime';
import type { BoardRuntime } from '../../engine/board/protocol';
import { breathe } from '../../hosts/browser/breathe';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { printOf, type Print } from '../../publish/site/pictures/print';
import { showPaintedBoard } from '../board/carried-board';
import type { Entry, Game, Sitting } from './game';

export const playBoard = (
  entry: Entry,
  { onWin, ...sitting }: Sitting,
  runtime: BoardRuntime,
): Promise<void> =>
  showPaintedBoard(entry.document, entry.look.dressing, {
    ...entry.origin,
    ...sitting,
    runtime,
    onOutcome: ({ isWon }) => isWon && onWin(),
  });

export async function boardPicture({ document, look }: Entry, runtime: BoardRuntime): Promise<Print> {
  const opening = await runtime.open(document as BoardDocument);
  return printOf({ document, ...look, library: [] }, opening);
}

export const boardGame: Game = {
  play: (entry, sitting) => void playBoard(entry, sitting, createBoardRuntime(builtInRulesets, breathe)),
  picture: (entry) => boardPicture(entry, createBoardRuntime(builtInRulesets, breathe)),
};
