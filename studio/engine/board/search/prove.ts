// The verdict on a board.
import { error, hasError, warning, type Finding } from '../../finding';
import type { Verdict } from '../../solver/proof';
import { counted } from '../../wording';
import type { BoardWitness } from '../document';
import type { Game, Puzzle } from '../game';
import { finish, Forcing, OutOfBudget, type Sliced } from './forcing';
import { mainLine } from './lines';
import { defaultBudget, spaceOf } from './space';

export interface BoardProof {
  verdict: Verdict;
  findings: Finding[];
  /** Set when a puzzle is accepted. Its line was replayed by the rules, and met the goal. */
  witness: BoardWitness | null;
  /** Every move played, the document's own and the replay included. */
  steps: number;
}

export interface LineReplay {
  outcome: 'won' | 'lost' | 'unfinished';
  /** The actions that were played, in their standard spelling. */
  played: string[];
  state: unknown;
  /** Why the next one was not. */
  refusal?: string;
}

/** From the position after the document's moves. In free play, `won` is a win for the side to move there. */
export function replayLine({ rules, state: start, puzzle }: Game, line: readonly string[]): LineReplay {
  const outcomeOf = (state: unknown): LineReplay['outcome'] => {
    const ending = rules.ending(state);
    if (!puzzle)
      return !ending ? 'unfinished' : ending.winners.includes(rules.toMove(start)) ? 'won' : 'lost';
    const turnsLeft = puzzle.within - puzzle.pursuit.turnsTaken(state);
    if (puzzle.pursuit.standing(state, turnsLeft) === 'met') return 'won';
    return ending || turnsLeft <= 0 ? 'lost' : 'unfinished';
  };
  const played: string[] = [];
  let state = start;
  for (const action of line) {
    const outcome = outcomeOf(state);
    const applied =
      outcome === 'unfinished'
        ? rules.apply(state, action)
        : { refusal: `The ${puzzle ? 'puzzle' : 'game'} is already over.` };
    if ('refusal' in applied) return { outcome, played, state, refusal: applied.refusal };
    played.push(applied.action);
    state = applied.state;
  }
  return { outcome: outcomeOf(state), played, state };
}

const MOST_NAMED = 6;

function remarks(
  { ruleset }: Game,
  puzzle: Puzzle,
  soonest: number,
  { firstMoves }: BoardWitness,
): Finding[] {
  const named = firstMoves.slice(0, MOST_NAMED).join('; ') + (firstMoves.length > MOST_NAMED ? '; …' : '');
  const shorter = `There is a shorter solution, in ${counted(soonest, ruleset.turnNoun)}.`;
  const several = `There are ${firstMoves.length} solutions, which start: ${named}.`;
  return [
    ...(soonest < puzzle.within
      ? [
          warning(
            'puzzle/shorter-solution',
            '/goal/within',
            shorter,
            `Set "within" to ${soonest}, or change the position.`,
          ),
        ]
      : []),
    ...(firstMoves.length > 1
      ? [warning('puzzle/several-solutions', '/goal', several, 'Change the position until only one works.')]
      : []),
  ];
}

function* solve(
  game: Game,
  puzzle: Puzzle,
  forcing: Forcing,
): Sliced<Pick<BoardProof, 'findings' | 'witness'>> {
  const { space } = forcing;
  const refuse = (code: string, cause: string, fix: string): Pick<BoardProof, 'findings' | 'witness'> => ({
    findings: [error(code, '/goal', cause, fix)],
    witness: null,
  });
  const ending = game.rules.ending(game.state);
  if (ending)
    return refuse(
      'puzzle/game-over',
      `The game is over before the puzzle starts. ${ending.summary}`,
      'Change the position.',
    );
  const soonest = yield* forcing.soonest(puzzle.within);
  if (soonest === undefined)
    return refuse(
      'puzzle/not-forced',
      `There is no way to force this: ${puzzle.title}. Every line was searched.`,
      'Raise "within", ask for less, or change the position.',
    );

  const firstMoves: string[] = [];
  for (const move of space.moves(puzzle.within))
    if (yield* forcing.after(move, () => forcing.isForced(puzzle.within)))
      firstMoves.push(space.action(move));
  const witness = { line: yield* mainLine(forcing, soonest), firstMoves: firstMoves.sort() };
  forcing.steps += witness.line.length;
  if (replayLine(game, witness.line).outcome !== 'won')
    throw new Error("The ruleset's search and its rules disagree.");
  return { witness, findings: remarks(game, puzzle, soonest, witness) };
}

export function* proveBoardInSlices(game: Game, budget = defaultBudget(game.rules)): Sliced<BoardProof> {
  const { rules, state, puzzle, findings, moves } = game;
  if (!puzzle || hasError(findings))
    return {
      verdict: hasError(findings) ? 'rejected' : 'accepted',
      findings,
      witness: null,
      steps: moves.length,
    };
  const forcing = new Forcing(spaceOf(rules, state, puzzle), puzzle.solver, budget);
  try {
    const solved = yield* solve(game, puzzle, forcing);
    const verdict = solved.witness ? 'accepted' : 'rejected';
    return {
      verdict,
      witness: solved.witness,
      findings: [...findings, ...solved.findings],
      steps: moves.length + forcing.steps,
    };
  } catch (failure) {
    if (!(failure instanceof OutOfBudget)) throw failure;
    const isSpent = forcing.steps >= budget;
    const cause = `The search ran out of ${isSpent ? 'budget' : 'memory'} after ${forcing.steps.toLocaleString('en')} moves, with no answer.`;
    const fix = `Lower "within", or simplify the position${isSpent ? ', or raise the budget' : ''}.`;
    const finding = error('puzzle/out-of-budget', '/goal', cause, fix);
    return {
      verdict: 'undecided',
      witness: null,
      findings: [...findings, finding],
      steps: moves.length + forcing.steps,
    };
  }
}

export const proveBoard = (game: Game, budget?: number): BoardProof =>
  finish(proveBoardInSlices(game, budget));
