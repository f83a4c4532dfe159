import type { BoardDocument } from '../../engine/board/document';
import type { BoardRuntime } from '../../engine/board/protocol';
import type { BoardProof } from '../../engine/board/search/prove';
import { neededBy } from '../../engine/document/needs';
import { verdictWithout } from '../../engine/document/problem';
import { createBoardReader, type BoardReader } from '../../engine/document/read-board';
import { startBoardRuntime } from '../../hosts/browser/board-runtime';
import { once } from '../kinds/once';
import { useStudio, type StudioDocument } from '../store';
import { analyse } from '../store/analyse';
import { thumbnailPainter } from '../store/painters';
import { lacksOnlyPlugins } from '../store/plugin-parts';
import { ProofCache } from '../store/proof-cache';
import { following, setTypes } from '../store/types';
import { summariseKind, type Summariser } from '../workspace/summaries';
import { examineBoards } from './examine';
import { gamePrint } from './game-print';
import { lookOf } from './look';
import { strings } from './strings';
import { paintBoardThumbnail } from './thumbnail';

/** For every board but the open one. */
export const listRuntime = once<BoardRuntime>(startBoardRuntime);

function boardSummariser(read: BoardReader, proofs: ProofCache<BoardProof>): Summariser {
  const boardOf = following('rulesets', () => {
    const boards = new WeakMap<StudioDocument, BoardDocument | undefined>();
    return (document: StudioDocument) => {
      if (!boards.has(document)) boards.set(document, read(document.text).board);
      return boards.get(document);
    };
  });
  return {
    inputs(document) {
      const board = boardOf(document);
      return board ? neededBy(board, useStudio.getState().library) : [];
    },

    async draw(document) {
      const [board, studio] = [boardOf(document), useStudio.getState()];
      if (!board) {
        const { problems } = read(document.text);
        const facts = lacksOnlyPlugins(problems) ? [strings.needsPlugin] : undefined;
        return { facts, verdict: verdictWithout(problems) };
      }
      const info = studio.rulesets.find(({ key }) => key === board.ruleset)!;
      const isOpen =
        studio.boardOutline?.text === document.text && gamePrint(studio.board!) === gamePrint(board);
      const outline = isOpen ? studio.boardOutline! : await listRuntime().outline(board);
      return {
        facts: [info.title, strings.purpose(board, info)],
        picture: { painting: await paintBoardThumbnail(thumbnailPainter(), outline, lookOf(board, studio)) },
        verdict: proofs.get(gamePrint(board))?.verdict,
      };
    },

    async judge(document) {
      const board = boardOf(document)!;
      const proof = proofs.get(gamePrint(board)) ?? (await listRuntime().prove(board));
      if (proof) proofs.set(gamePrint(board), proof);
      return proof?.verdict ?? 'undecided';
    },
  };
}

export async function connectBoards(): Promise<void> {
  // A worker each, so that no search holds up a stroke.
  const [builder, prover] = [startBoardRuntime({ isOnScreen: true }), startBoardRuntime()];
  setTypes({ rulesets: await builder.rulesets() });
  const [read, proofs] = [following('rulesets', createBoardReader), new ProofCache<BoardProof>()];
  analyse(useStudio, 'board', examineBoards(useStudio, { read, builder, prover, proofs }));
  summariseKind('board', boardSummariser(read, proofs));
}
