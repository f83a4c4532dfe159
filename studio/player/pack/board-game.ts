import type { BoardDocument } from '../../engine/board/document';
import { createBoardRuntime } from '../../engine/board/local-runtime';
import type { BoardRuntime } from '../../engine/board/protocol';
import { breathe } from '../../hosts/browser/breathe';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { mountTableCamera } from '../../views/board/table-camera';
import { isLarge } from '../../views/table-view';
import { unpackDressing } from '../../views/table/packed-dressing';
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

/** One that is too large to see whole is shown by its theme. */
export async function boardPicture({ document, look }: Entry, runtime: BoardRuntime): Promise<string> {
  const { scene, snapshot } = await runtime.outline(document as BoardDocument);
  if (isLarge(scene)) return look.dressing!.theme.image;
  const dressing = await unpackDressing(look.dressing!);
  const taken = new AbortController();
  try {
    return (await mountTableCamera(taken.signal)({ scene, snapshot, hints: [] }, dressing)).toDataURL();
  } finally {
    taken.abort();
  }
}

export const boardGame: Game = {
  play: (entry, sitting) => void playBoard(entry, sitting, createBoardRuntime(builtInRulesets, breathe)),
  picture: (entry) => boardPicture(entry, createBoardRuntime(builtInRulesets, breathe)),
};
