// Cells, items and moves in words, for screen readers and captions.
import type { HexGrid } from '../../engine/board/grid';
import type { Hex } from '../../engine/board/hex';
import type { BoardUpdate, Hint, ListedMove } from '../../engine/board/protocol';
import type { BoardScene } from '../../engine/board/snapshot';
import { said } from '../language';
import { strings } from './strings';

export const costsOf = (hint: Hint | undefined): string[] =>
  Object.entries(hint?.cost ?? {})
    .filter(([, amount]) => amount > 0)
    .map(([resource, amount]) => said(`${amount} ${amount === 1 ? resource.replace(/s$/, '') : resource}`));

export function describeHint(hint: Hint | undefined): string[] {
  const costs = costsOf(hint);
  return hint ? [hint.label ?? strings.hints[hint.type], ...(costs.length ? [strings.cost(costs)] : [])] : [];
}

export function describeCell(cell: Hex, grid: HexGrid, scene: BoardScene, update: BoardUpdate): string {
  const index = grid.cellAt(cell.q, cell.r);
  const name = grid.nameOf(index);
  const piece = update.snapshot.pieces.find(({ q, r }) => q === cell.q && r === cell.r);
  const art = scene.art[piece?.art ?? scene.terrains[grid.terrainOf(index)]];
  const die = piece ? 0 : grid.dieOf(index);
  const hint = update.hints.find((each) => each.name === name);
  const words = [name, art?.title, die && strings.die(die), ...describeHint(hint)].filter(Boolean).join(', ');
  return piece && art?.hint ? `${words}. ${art.hint}` : words;
}

/** What has just happened, or nothing if the position is the same. */
export function describeUpdate(update: BoardUpdate, moves: readonly ListedMove[]): string | undefined {
  const { snapshot, events, question, puzzle, shown } = update;
  if (!events.some(({ type }) => type === 'positionChanged')) return question?.prompt;
  const move = moves.find(({ id }) => id === shown);
  const played = move && strings.played(snapshot.seats[move.seat]?.name ?? '', move.text);
  const result = puzzle && puzzle.result !== 'open' ? strings.results[puzzle.result] : snapshot.status;
  return played ? `${played} ${result}` : result;
}
