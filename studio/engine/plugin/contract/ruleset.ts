import type { BoardDocument } from '../../board/document';
import { setUpGame, type Game } from '../../board/game';
import { HexGrid } from '../../board/grid';
import { readRows } from '../../board/rows';
import { hasError } from '../../finding';
import { createRandom, hashText } from '../../maths/random';
import type { Registry } from '../../registry/registry';
import type { Ruleset } from '../../registry/ruleset';
import { copyOf, differenceOf } from './difference';
import { described, labelFor, sampleLabel, type Breach, type Case, type Examiner } from './examiner';
import * as laws from './game-laws';
import { playOut, viewOf } from './playout';
import {
  completed,
  generatedValues,
  parametersOf,
  plainValue,
  withValue,
  type Parameter,
  type Schema,
} from './values';

interface BoardCase extends Case {
  board: BoardDocument;
  /** How far it is played. */
  moves: number;
}

const IN_STATE = 'Keep all that changes in the state: undo and the solver restore no variable.';
const FIXES = {
  random: 'A game must replay exactly: use createRandom, with the "seed" that "setUp" is given.',
  clock: 'Count turns in the state.',
  repeat: IN_STATE,
};

const LONG_GAME = 60;
const SHORT_GAME = 4;
/** For a setting that matters only near the end. */
const WHOLE_GAME = 400;
const WITHIN = 2;

/** A few of its own grid's, from all over it. */
function cellsOf(ruleset: Ruleset): string[] {
  const grid = new HexGrid(readRows(ruleset.grid).cells);
  const cells = [...grid.cells()];
  return cells.length === 0
    ? ['a1']
    : [0.5, 0.3, 0.7, 0.1].map((share) => grid.nameOf(cells[Math.floor(share * cells.length)]));
}

const after = (moves: number): string =>
  moves === 0 ? '' : `after ${moves} move${moves === 1 ? '' : 's'}, `;

export async function checkRuleset(
  examiner: Examiner,
  registry: Registry,
  boards: readonly BoardDocument[],
): Promise<void> {
  const key = examiner.part;
  const ruleset = registry.rulesets.get(key)!;
  const { settings, position, goals } = ruleset;
  const cells = cellsOf(ruleset);
  const schema: Schema = { type: 'object', properties: { settings, position } };
  const plain = Object.fromEntries(
    (['settings', 'position'] as const).flatMap((name) =>
      ruleset[name].required?.length ? [[name, plainValue(ruleset[name], cells)]] : [],
    ),
  );
  const caseWith = (written: unknown, moves: number): BoardCase => ({
    label: labelFor(written),
    board: { kind: 'board', version: 1, id: 'trial', ruleset: key, ...(written as object) },
    moves,
  });
  const generated = generatedValues(schema, plain, createRandom(hashText(key)), cells).map((written, at) =>
    caseWith(written, at === 0 ? LONG_GAME : SHORT_GAME),
  );
  const puzzles = Object.entries(goals).map(([type, goal]) =>
    caseWith(
      { ...plain, goal: { type, within: WITHIN, ...(plainValue(goal, cells) as object) } },
      SHORT_GAME,
    ),
  );
  const samples = boards
    .filter((board) => board.ruleset === key)
    .map((board): BoardCase => ({ label: sampleLabel(board), board, moves: LONG_GAME }));
  const cases = [generated[0], ...samples, ...puzzles, ...generated.slice(1)];

  const setUp = (board: BoardDocument): Game => setUpGame(structuredClone(board), registry);
  function observe({ board, moves }: BoardCase): object {
    const game = setUp(board);
    // A board that it refuses is drawn, and never played.
    if (hasError(game.findings))
      return { findings: game.findings, snapshot: game.rules.snapshot(game.state, {}) };
    return {
      findings: game.findings,
      turns: Array.from(playOut(game, moves), ({ state }) => copyOf(viewOf(game, state))),
    };
  }

  const { runs, repeats } = await examiner.checkRepeats('plays with generated settings and positions', {
    cases,
    observe,
    fixes: FIXES,
  });
  if (!runs || examiner.hasUsedChance) return;
  const playable = cases.filter(({ board }) => !hasError(setUp(board).findings));

  const holds = (title: string, law: typeof laws.keepsState): Promise<boolean> =>
    examiner.check(title, playable, ({ board, moves }) => {
      const game = setUp(board);
      const setUpAt = (at: BoardDocument['position']): Game =>
        setUp({ ...board, position: at, moves: [], goal: undefined });
      let played = 0;
      for (const { state } of playOut(game, moves)) {
        const breach = law(game, state, setUpAt);
        if (breach) return { ...breach, cause: after(played) + breach.cause };
        played++;
      }
      return undefined;
    });

  function findLeak({ board, moves }: BoardCase): Breach | undefined {
    const game = setUp(board);
    const outlook = (at: Game, state: unknown): object => {
      const view = viewOf(at, state);
      const [, next] = playOut({ ...at, state }, 1);
      return copyOf({ ...view, next: next?.state });
    };
    const turns = Array.from(playOut(game, moves), ({ state }) => ({ state, seen: outlook(game, state) }));
    // Undone in the same game, as the solver does, and carried into a new one.
    for (const at of [game, setUp(board)])
      for (const [played, { state, seen }] of [...turns.entries()].reverse()) {
        const change = described(differenceOf(seen, outlook(at, state)));
        if (change)
          return {
            cause: `${after(played)}a state that is restored plays differently: ${change}`,
            fix: IN_STATE,
          };
      }
    return undefined;
  }

  // Nothing else can be trusted of rules that change their states.
  if (!(await holds('never changes a state', laws.keepsState))) return;
  if (!(await examiner.check('replays the same after a save and a restore', playable, findLeak))) return;
  await holds('applies the actions that it offers, and refuses nonsense', laws.appliesOffers);
  await holds('sets up the position that it writes', laws.writesPosition);
  if (Object.keys(ruleset.notations ?? {}).length > 1)
    await holds('reads each notation that it spells', laws.readsSpellings);
  if (playable.length > 0 && setUp(playable[0].board).rules.space)
    await holds('has the same moves in its "space"', laws.agreesWithSpace);
  if (!repeats) return;

  const ofGoals = Object.entries(goals).flatMap(([type, goal]) =>
    parametersOf(goal, cells).map((each): Parameter => ({ ...each, path: ['goals', type, ...each.path] })),
  );
  const toTheEnd = [generated[0], ...samples].map((each) => ({ ...each, moves: WHOLE_GAME }));
  await examiner.checkEffects(
    { cases: [...playable.map((each) => ({ ...each, moves: SHORT_GAME })), ...toTheEnd], observe },
    [...parametersOf(schema, cells), ...ofGoals],
    (each, path, value) => {
      const [holder, type, ...rest] = path;
      if (holder === 'goals' && each.board.goal?.type !== type) return [];
      const board = withValue(each.board, holder === 'goals' ? ['goal', ...rest] : path, value);
      return [{ ...each, board: completed(schema, board, cells) as BoardDocument }];
    },
  );
}
