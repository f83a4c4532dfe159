// Where each cell and coordinate goes among the characters. It depends on the scene alone, so no move shifts it.
import { rowLetters } from '../../../engine/board/grid';
import { hexKey, type Hex } from '../../../engine/board/hex';
import type { BoardScene, CellWindow } from '../../../engine/board/snapshot';
import { clamp } from '../../../engine/maths/geometry';

export interface Label {
  text: string;
  column: number;
  row: number;
}

export interface Page {
  columns: number;
  rows: number;
  /** Characters in a cell. One space parts it from the next. */
  cellWidth: number;
  /** The column of the first character of the cell 0, 0, and its row. */
  origin: { column: number; row: number };
  cells: Hex[];
  labels: Label[];
  /** Set when it holds only part of the board. */
  window?: CellWindow;
}

/** From a cell to the one below it on the right, in characters. */
export const halfPitch = ({ cellWidth }: Pick<Page, 'cellWidth'>): number => (cellWidth + 1) / 2;

export const placeOf = (page: Pick<Page, 'cellWidth' | 'origin'>, { q, r }: Hex): Page['origin'] => ({
  column: page.origin.column + (2 * q + r) * halfPitch(page),
  row: page.origin.row + r,
});

const hasCell = ({ grid }: BoardScene, { q, r }: Hex): boolean =>
  q >= 0 && q < grid.width && r >= 0 && r < grid.height && grid.terrains[r * grid.width + q] !== 0;

const cellWidths = new WeakMap<BoardScene, number>();

function cellWidthOf(scene: BoardScene): number {
  if (!cellWidths.has(scene)) cellWidths.set(scene, scene.grid.dice.some(Boolean) ? 3 : 1);
  return cellWidths.get(scene)!;
}

/** Each number goes one step past its diagonal's lower right end, and each letter one step before its row. */
function labelsOf({ grid }: BoardScene, cells: readonly Hex[], cellWidth: number): Label[] {
  const taken = new Set(cells.map(hexKey));
  const labels: Label[] = [];
  const add = (text: string, at: Hex): void => {
    const { column, row } = placeOf({ cellWidth, origin: { column: 0, row: 0 } }, at);
    labels.push({ text, column: column + (cellWidth - 1) / 2, row });
    taken.add(hexKey(at));
  };
  const ends = new Map(cells.map(({ q, r }) => [q, r + 1]));
  // From the right, since a number of two digits needs to know what is beside it.
  for (const [q, r] of [...ends].sort(([one], [other]) => other - one)) {
    const digits = String(q + 1);
    const isCramped = digits.length > cellWidth && taken.has(hexKey({ q: q + 1, r }));
    if (isCramped) [...digits].forEach((digit, step) => add(digit, { q, r: r + step }));
    else add(digits, { q, r });
  }
  for (const [r, first] of new Map(cells.map(({ q, r }) => [r, q] as const).reverse())) {
    let q = first - 1;
    while (taken.has(hexKey({ q, r })) || taken.has(hexKey({ q: q - 1, r }))) q--;
    add(rowLetters(grid.height - 1 - r), { q, r });
  }
  return labels;
}

/** The room for the coordinates is kept whether they show or not. */
export function wholePage(scene: BoardScene): Page {
  const { width, height } = scene.grid;
  const cellWidth = cellWidthOf(scene);
  const cells = Array.from({ length: width * height }, (_, cell) => ({
    q: cell % width,
    r: Math.floor(cell / width),
  })).filter((cell) => hasCell(scene, cell));
  const origin = { column: 0, row: 0 };
  if (!cells.length) return { columns: 1, rows: 1, cellWidth, origin, cells, labels: [] };

  const labels = labelsOf(scene, cells, cellWidth);
  const places = cells.map((cell) => placeOf({ cellWidth, origin }, cell));
  const first = Math.min(...places.map(({ column }) => column));
  const last = Math.max(...places.map(({ column }) => column + cellWidth));
  // The same on both sides, so that the board is in the middle.
  const margin = Math.max(
    0,
    ...labels.flatMap(({ column, text }) => [first - column, column + text.length - last]),
  );
  const [left, top] = [first - margin, cells[0].r];
  return {
    columns: last + margin - left,
    rows: Math.max(...labels.map(({ row }) => row)) - top + 1,
    cellWidth,
    origin: { column: -left, row: -top },
    cells,
    labels: labels.map(({ text, column, row }) => ({ text, column: column - left, row: row - top })),
  };
}

/** How far a part reaches from its middle: in rows, and sideways in half cells. */
const REACH = { rows: 9, halves: 18 };
/** For the longest name of a row, and a space. */
const PART_MARGIN = 4;
/** Numbers of up to four digits would run together if every diagonal had one. */
const NUMBERED_EVERY = 5;

/** The nearest middle to `wanted` that keeps `kept` in sight. */
export function middleKeeping(wanted: Hex, kept: Hex): Hex {
  const r = clamp(wanted.r, kept.r - REACH.rows, kept.r + REACH.rows);
  const [across, keptAcross, most] = [2 * wanted.q + wanted.r, 2 * kept.q + kept.r, REACH.halves - 1];
  return { q: Math.round((clamp(across, keptAcross - most, keptAcross + most) - r) / 2), r };
}

/** An upright oblong of a large board. Its size is the same wherever its middle is. */
export function partPage(scene: BoardScene, middle: Hex): Page {
  const { width, height } = scene.grid;
  const cellWidth = cellWidthOf(scene);
  const half = halfPitch({ cellWidth });
  const [top, bottom] = [middle.r - REACH.rows, middle.r + REACH.rows];
  const left = 2 * middle.q + middle.r - REACH.halves;
  const origin = { column: PART_MARGIN - left * half, row: -top };
  const firstIn = (r: number): number => Math.ceil((left - r) / 2) + 0;
  const lastIn = (r: number): number => Math.floor((left + 2 * REACH.halves - r) / 2);
  const [cells, labels] = [[] as Hex[], [] as Label[]];
  for (let r = Math.max(top, 0); r <= Math.min(bottom, height - 1); r++) {
    for (let q = firstIn(r); q <= lastIn(r); q++) if (hasCell(scene, { q, r })) cells.push({ q, r });
    const text = rowLetters(height - 1 - r);
    labels.push({ text, column: PART_MARGIN - 1 - text.length, row: r - top });
  }
  const below = Math.min(bottom + 1, height);
  for (let q = Math.max(firstIn(below), 0); q <= Math.min(lastIn(below), width - 1); q++)
    if ((q + 1) % NUMBERED_EVERY === 0)
      labels.push({ text: String(q + 1), ...placeOf({ cellWidth, origin }, { q, r: below }) });
  const q = firstIn(bottom);
  return {
    columns: 2 * (PART_MARGIN + REACH.halves * half) + cellWidth,
    rows: bottom - top + 2,
    cellWidth,
    origin,
    cells,
    labels,
    window: { q, r: top, width: lastIn(top) - q + 1, height: bottom - top + 1 },
  };
}
