// Where an arrow leads on a hex grid, however the board is turned on screen.
import { DIRECTIONS, NO_CELL, type HexGrid } from '../../engine/board/grid';
import { hexCentre, ROW_HEIGHT, type Hex } from '../../engine/board/hex';

/** In cells. The cursor leaps holes no wider than this. */
const WIDEST_HOLE = 24;

const beyond = (from: Hex, direction: number): Hex => {
  const { q, r } = DIRECTIONS[((direction % 6) + 6) % 6];
  return { q: from.q + q, r: from.r + r };
};

/** The neighbour nearest to `heading`, in degrees clockwise from the board's east. */
export const neighbourToward = (from: Hex, heading: number): Hex => beyond(from, Math.round(heading / 60));

/** The better first. Between two neighbours it zigzags by row, so that it keeps its column and can be undone. */
function waysOn(from: Hex, twelfths: number): Hex[] {
  if (twelfths % 2 === 0) return [beyond(from, twelfths / 2)];
  const axis = ((twelfths % 6) * Math.PI) / 6;
  const { x, y } = hexCentre(from);
  const isEvenRow = Math.round((x * Math.cos(axis) + y * Math.sin(axis)) / ROW_HEIGHT) % 2 === 0;
  const side = isEvenRow === twelfths < 6 ? 1 : -1;
  return [beyond(from, (twelfths + side) / 2), beyond(from, (twelfths - side) / 2)];
}

/** The next cell toward `heading`, or `from` at the edge. */
export function stepCursor(grid: HexGrid, from: Hex, heading: number): Hex {
  const twelfths = ((Math.round(heading / 30) % 12) + 12) % 12;
  for (let at = from, leaps = 0; leaps <= WIDEST_HOLE; leaps++) {
    const ways = waysOn(at, twelfths);
    const found = ways.find(({ q, r }) => grid.cellAt(q, r) !== NO_CELL);
    if (found) return found;
    [at] = ways;
  }
  return from;
}

/** The cell nearest the grid's middle, by rows. */
export function middleOf(grid: HexGrid): Hex | undefined {
  const { terrains } = grid.data;
  const middle = Math.floor(grid.height / 2) * grid.width + Math.floor(grid.width / 2);
  for (let away = 0; away < terrains.length; away++)
    for (const cell of [middle + away, middle - away]) if (terrains[cell]) return grid.hexOf(cell);
  return undefined;
}
