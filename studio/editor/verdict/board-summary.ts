// The verdict on a board, in words.
import type { StudioState } from '../store';
import { strings } from '../strings';
import { unsettled, type Summary } from './summary';

type Known = Pick<
  StudioState,
  'stale' | 'problems' | 'failure' | 'proofPending' | 'boardOutline' | 'boardProof'
>;

export function summariseBoard(known: Known): Summary {
  const { problems, proofPending, boardOutline, boardProof } = known;
  const words = strings.boardVerdict;
  const title = boardOutline?.puzzleTitle;
  const trouble = unsettled(known);
  if (trouble) return trouble;
  if (proofPending || !boardProof)
    return {
      verdict: 'pending',
      facts: [],
      isFleeting: true,
      ...(title
        ? { detail: words.searching }
        : { headline: strings.judgement.pending, detail: words.checking }),
    };

  const { verdict, witness, steps } = boardProof;
  const cause = problems.at(0)?.cause;
  if (witness)
    return {
      verdict,
      facts: [words.solutions(witness.firstMoves.length), words.searched(steps)],
      detail: cause ?? words.solvedBy(title!, witness.line[0]),
    };
  if (verdict === 'accepted') return { verdict, facts: [words.free], detail: cause ?? words.sound };
  const wasSearched = problems.some(({ code }) => code.startsWith('puzzle/'));
  return { verdict, facts: wasSearched ? [words.searched(steps)] : [], detail: cause ?? '' };
}
