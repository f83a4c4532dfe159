// A board document, set up under its ruleset.
import { quote } from '../document/problem';
import { error, type Finding } from '../finding';
import { withDefaults } from '../registry/param-schema';
import type { Registry } from '../registry/registry';
import type { AnyRules, Pursuit, Ruleset } from '../registry/ruleset';
import { counted } from '../wording';
import type { BoardDocument } from './document';
import { HexGrid } from './grid';
import { gridFindings } from './grid-findings';
import { readRows } from './rows';
import type { BoardScene } from './snapshot';

type Json = Readonly<Record<string, unknown>>;

export interface Puzzle {
  goal: Json;
  within: number;
  from: unknown;
  solver: number;
  pursuit: Pursuit<unknown>;
  /** Such as "Black ejects a marble within 2 moves". */
  title: string;
}

export interface Game {
  ruleset: Ruleset;
  grid: HexGrid;
  rules: AnyRules;
  /** The document's moves in their standard spelling, as far as they are legal. */
  moves: string[];
  /** After those moves. */
  state: unknown;
  puzzle?: Puzzle;
  findings: Finding[];
}

function playMoves(
  { moves = [], notation }: BoardDocument,
  rules: AnyRules,
  findings: Finding[],
): Pick<Game, 'moves' | 'state'> {
  const played: string[] = [];
  let state = rules.start;
  for (const [index, written] of moves.entries()) {
    const action = notation && rules.read ? rules.read(state, written, notation) : written;
    const applied =
      action === undefined
        ? { refusal: `It names no legal move in the notation ${quote(notation!)}.` }
        : rules.apply(state, action);
    if ('refusal' in applied) {
      const cause = `Move ${index + 1}, ${quote(written)}, is not legal. ${applied.refusal}`;
      findings.push(
        error(
          'board/illegal-move',
          `/moves/${index}`,
          cause,
          'Correct it, or remove it and the moves after it.',
        ),
      );
      break;
    }
    played.push(applied.action);
    state = applied.state;
  }
  return { moves: played, state };
}

function puzzleOf(
  { goal: written }: BoardDocument,
  ruleset: Ruleset,
  rules: AnyRules,
  from: unknown,
): Puzzle | undefined {
  if (!written || !rules.pursue) return undefined;
  const { type, within } = written;
  const goal = { ...(withDefaults(ruleset.goals[type], written) as Json), type };
  const pursuit = rules.pursue(goal, from);
  const title = `${pursuit.title} within ${counted(within, ruleset.turnNoun)}`;
  return { goal, within, from, pursuit, title, solver: rules.toMove(from) };
}

/** The document has passed its schema. A game is given whatever the findings, with what is faulty left out. */
export function setUpGame(board: BoardDocument, registry: Registry): Game {
  const ruleset = registry.rulesets.get(board.ruleset);
  if (!ruleset) throw new Error(`The ruleset "${board.ruleset}" is not loaded.`);
  const { cells, faults } = readRows(board.grid ?? ruleset.grid);
  const grid = new HexGrid(cells);
  const findings = gridFindings(grid, faults, ruleset);
  const rules = ruleset.setUp({
    grid,
    position: withDefaults(ruleset.position, board.position) as Json,
    settings: withDefaults(ruleset.settings, board.settings) as Json,
    seed: board.seed ?? 0,
    // On a grid that could not be read, whatever is out of place may only seem so.
    report: (finding) => faults.length === 0 && findings.push(finding),
  });
  const { moves, state } = playMoves(board, rules, faults.length === 0 ? findings : []);
  return { ruleset, grid, rules, moves, state, findings, puzzle: puzzleOf(board, ruleset, rules, state) };
}

export const sceneOf = ({ grid, ruleset: { cells, terrains, art } }: Game): BoardScene => ({
  grid: grid.data,
  cells,
  terrains,
  art,
});
