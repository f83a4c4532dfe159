// Each row's letter stands one step before its west end, and each digit one step past its diagonal's lower-right end.
import { rowLetters } from '../../engine/board/grid';
import { hexCentre, hexKey, type Hex } from '../../engine/board/hex';
import type { BoardLayout } from '../../engine/board/layout';
import { RIM, TILE_RIM } from '../../engine/board/profile';
import type { Point } from '../../engine/maths/geometry';

export interface Coordinate extends Point {
  text: string;
  /** What it is printed on. */
  ground: 'hole' | 'surface' | 'gutter' | 'frame';
}

/** Keeps a label clear of the trim on a board whose cells are small. */
const LEAST_OFFSET = 13;
const WEST = { q: -1, r: 0 };
const SOUTH_EAST = { q: 0, r: 1 };

/** In px of the texture. `height` is the grid's. One that a marble would hide moves out along its line to the frame. */
export function coordinatesOf(
  layout: BoardLayout,
  height: number,
  inGutter: readonly Point[] = [],
): Coordinate[] {
  const [rows, diagonals] = [new Map<number, Hex>(), new Map<number, Hex>()];
  for (const cell of layout.cells) {
    if (cell.q < (rows.get(cell.r)?.q ?? Infinity)) rows.set(cell.r, cell);
    if (cell.r > (diagonals.get(cell.q)?.r ?? -Infinity)) diagonals.set(cell.q, cell);
  }
  const labels = [
    ...[...rows.values()].map((end) => ({ end, step: WEST, text: rowLetters(height - 1 - end.r) })),
    ...[...diagonals.values()].map((end) => ({ end, step: SOUTH_EAST, text: String(end.q + 1) })),
  ].map((label) => ({
    ...label,
    place: hexKey({ q: label.end.q + label.step.q, r: label.end.r + label.step.r }),
  }));

  const isTiled = layout.form === 'tiles';
  const frame = isTiled ? TILE_RIM.frame : RIM.frame;
  return labels.map(({ end, step, text, place }): Coordinate => {
    const [centre, toward] = [layout.centreOf(end), hexCentre(step)];
    const at = (run: number): Point => ({ x: centre.x + toward.x * run, y: centre.y + toward.y * run });
    const offsetOf = ({ x, y }: Point): number => layout.edgeAt(x, y).offset;
    // A letter and a digit that want one place each keep nearer to their own line.
    const isShared = labels.filter((other) => other.place === place).length > 1;
    let run = layout.pitch * (isShared ? 0.76 : 1);
    while (offsetOf(at(run)) >= 0 && offsetOf(at(run)) < LEAST_OFFSET) run += 0.5;
    const spot = at(run);
    if (offsetOf(spot) < 0) return { ...spot, text, ground: isTiled ? 'surface' : 'hole' };
    const isHidden = inGutter.some(
      ({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < 1.2 * layout.marbleRadius,
    );
    if (!isTiled && !isHidden) return { ...spot, text, ground: 'gutter' };
    for (run = 0; offsetOf(at(run)) < (frame[0] + frame[1]) / 2 - 1;) run += 0.5;
    return { ...at(run), text, ground: 'frame' };
  });
}
