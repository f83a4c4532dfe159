// Read, outline, prove: what follows each change of a board.
import type { BoardDocument } from '../../engine/board/document';
import type { BoardRuntime } from '../../engine/board/protocol';
import type { BoardProof } from '../../engine/board/search/prove';
import { boardThemeWarnings } from '../../engine/document/library-findings';
import type { Problem } from '../../engine/document/problem';
import type { BoardReader } from '../../engine/document/read-board';
import type { Finding } from '../../engine/finding';
import { faultIn } from '../../engine/plugin/fault';
import { problemsToShow, type Examiner } from '../store/analyse';
import { lacksOnlyPlugins } from '../store/plugin-parts';
import type { ProofCache } from '../store/proof-cache';
import type { StudioStore } from '../store/studio-store';
import { gamePrint } from './game-print';

export interface BoardAnalysts {
  read: BoardReader;
  builder: Pick<BoardRuntime, 'outline'>;
  prover: Pick<BoardRuntime, 'prove'>;
  proofs: ProofCache<BoardProof>;
}

export function examineBoards(
  store: StudioStore,
  { read, builder, prover, proofs }: BoardAnalysts,
): Examiner {
  let search: { print: string; proof: Promise<BoardProof | null> } | undefined;

  /** Typing a name does not restart the search. */
  async function prove(board: BoardDocument, print: string): Promise<BoardProof | null> {
    if (search?.print !== print) search = { print, proof: prover.prove(board) };
    const mine = search;
    const proof = await mine.proof.finally(() => (search = search === mine ? undefined : search));
    if (proof) proofs.set(print, proof);
    return proof;
  }

  async function examine(isCurrent: () => boolean): Promise<void> {
    const { text, library, board: shown, boardOutline: shownOutline } = store.getState();
    const reading = read(text);
    const { board, salvaged } = reading;
    const problemsWith = (findings: Finding[]): Problem[] =>
      problemsToShow(store.getState().problems, [
        ...reading.problems,
        ...reading.place([...findings, ...(board ? boardThemeWarnings(board, library) : [])]),
      ]);
    const fresh = { locator: reading, failure: undefined, stale: !board };
    if (!board) {
      if (lacksOnlyPlugins(reading.problems))
        store.setState({ board: undefined, boardOutline: undefined, boardProof: undefined, playing: false });
      store.setState({ ...fresh, problems: problemsWith([]), proofPending: false });
      // What can be read of it is still set up, so that every problem is told in one pass.
      const outline = salvaged && (await builder.outline(salvaged));
      if (outline && isCurrent()) store.setState({ problems: problemsWith(outline.findings) });
      return;
    }

    const print = gamePrint(board);
    const isShown = shown !== undefined && gamePrint(shown) === print;
    if (!isShown) store.setState({ ...fresh, proofPending: true });
    const outline = isShown
      ? shownOutline!
      : await builder.outline(board).catch((failure: unknown) => {
          if (faultIn(failure) && isCurrent()) store.setState({ stale: true, problems: problemsWith([]) });
          throw failure;
        });
    if (!isCurrent()) return;
    const known = proofs.get(print);
    store.setState({
      ...fresh,
      board,
      boardOutline: { ...outline, text },
      boardProof: known,
      proofPending: !known,
      problems: problemsWith((known ?? outline).findings),
    });
    const proof = known ? null : await prove(board, print);
    if (proof && isCurrent())
      store.setState({ boardProof: proof, proofPending: false, problems: problemsWith(proof.findings) });
  }

  return { examine, inputs: ({ library }) => [library] };
}
