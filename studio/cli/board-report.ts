// What `inspect` and `replay` tell of a board.
import { wholeActions } from '../engine/board/actions';
import type { Game } from '../engine/board/game';
import { replayLine, type LineReplay } from '../engine/board/search/prove';
import { perft, spaceOf } from '../engine/board/search/space';
import { quote } from '../engine/document/problem';
import { error, type Finding } from '../engine/finding';

type Position = Record<string, unknown>;

export interface BoardInspection {
  position: Position;
  regions: { terrain: string; size: number; cells: string[] }[];
  legal: string[];
  /** Null unless a depth is asked for. */
  perft: number | null;
}

export interface BoardReplay {
  outcome: LineReplay['outcome'];
  /** A tick is one move. */
  ticks: number;
  frames: { tick: number; position: Position }[];
  /** In their standard spelling. */
  played: string[];
  /** Why the rest of the line was not played. It points into the witness. */
  refusal?: Finding;
}

/** After the document's moves. */
export const inspectBoard = ({ rules, state, grid, ruleset }: Game, depth?: number): BoardInspection => ({
  position: rules.position(state),
  regions: grid.regions.map(({ terrain, cells }) => ({
    terrain: ruleset.terrains[terrain],
    size: cells.length,
    cells: Array.from(cells.toSorted(), (cell) => grid.nameOf(cell)),
  })),
  legal: wholeActions(rules, state).sort(),
  perft: depth === undefined ? null : perft(spaceOf(rules, state), depth),
});

/** Keeps a frame for the start, every `every` moves and the end. */
export function replayBoard(game: Game, line: readonly string[], every: number): BoardReplay {
  const { rules } = game;
  const { outcome, played, refusal } = replayLine(game, line);
  const ticks = played.length;
  const frames: BoardReplay['frames'] = [];
  for (let tick = 0, state = game.state; ; tick++) {
    if (tick % every === 0 || tick === ticks) frames.push({ tick, position: rules.position(state) });
    if (tick === ticks) break;
    ({ state } = rules.apply(state, played[tick]) as { state: unknown });
  }
  if (!refusal) return { outcome, ticks, frames, played };
  const cause = `Move ${ticks + 1}, ${quote(line[ticks])}, is not legal. ${refusal}`;
  const finding = error(
    'witness/not-allowed',
    `/line/${ticks}`,
    cause,
    'Correct it, or end the line before it.',
  );
  return { outcome, ticks, frames, played, refusal: finding };
}
