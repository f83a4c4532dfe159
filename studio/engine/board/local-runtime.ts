import { describeRulesets, type Registry } from '../registry/registry';
import { sceneOf, setUpGame } from './game';
import type { BoardRuntime } from './protocol';
import { Forcing, OutOfBudget, type Sliced } from './search/forcing';
import { prospectsOf } from './search/lines';
import { proveBoardInSlices, replayLine } from './search/prove';
import { defaultBudget, spaceOf } from './search/space';
import { BoardSession } from './session/session';

/** The runtime itself, on this thread. `breathe` lets waiting messages in, between two slices of a search. */
export function createBoardRuntime(registry: Registry, breathe: () => Promise<void>): BoardRuntime {
  let session: BoardSession | undefined;
  const latest = { prove: 0, prospects: 0, input: 0 };

  /** Null once later work of its kind has begun. */
  async function run<Result>(kind: keyof typeof latest, work: Sliced<Result>): Promise<Result | null> {
    for (const mine = ++latest[kind]; mine === latest[kind]; await breathe()) {
      const slice = work.next();
      if (slice.done) return slice.value;
    }
    return null;
  }

  return {
    rulesets: async () => describeRulesets(registry),

    async outline(board) {
      const game = setUpGame(board, registry);
      const { rules, findings, puzzle } = game;
      const [snapshot, position] = [rules.snapshot(rules.start, {}), rules.position(rules.start)];
      return {
        findings,
        scene: sceneOf(game),
        snapshot,
        position,
        toMove: rules.toMove(rules.start),
        puzzleTitle: puzzle?.title,
      };
    },

    prove: async (board, budget) => run('prove', proveBoardInSlices(setUpGame(board, registry), budget)),

    async prospects(board, line) {
      const game = setUpGame(board, registry);
      const { rules, puzzle } = game;
      const { state, outcome, refusal } = replayLine(game, line);
      if (!puzzle || refusal || outcome !== 'unfinished') return [];
      const forcing = new Forcing(spaceOf(rules, state, puzzle), puzzle.solver, defaultBudget(rules));
      return run('prospects', prospectsOf(forcing, puzzle.within)).catch((failure: unknown) => {
        if (failure instanceof OutOfBudget) return null;
        throw failure;
      });
    },

    async open(board, options) {
      latest.input++;
      const game = setUpGame(board, registry);
      session = new BoardSession(game, options);
      return { ...session.update(), scene: sceneOf(game) };
    },

    async input(input) {
      if (!session) throw new Error('No board is open.');
      if (input.type === 'think') return (await run('input', session.reply())) ?? session.update();
      // A pick that the lock refuses changes nothing, and must not stop the computer.
      if (input.type !== 'pick' && input.type !== 'play' && input.type !== 'cancel') latest.input++;
      return session.input(input);
    },
  };
}
