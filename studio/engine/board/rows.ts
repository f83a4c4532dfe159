// A grid as text. Rows run from the top, and each starts at q = 0. A cell is a terrain's letter, then its die
// number if it has one; "." is no cell; "*12" after either repeats it; and spaces are only for the eye.

export const LARGEST_SIDE = 1000;

/** By r × width + q. */
export interface GridCells {
  width: number;
  height: number;
  /** The code of the terrain's letter, or 0 for no cell. */
  terrains: Uint8Array;
  /** From 1 to 6, or 0 for none. */
  dice: Uint8Array;
}

export interface RowFault {
  row: number;
  type: 'unreadable' | 'too-large';
  /** What could not be read. */
  text: string;
}

interface Run {
  terrain: number;
  die: number;
  length: number;
}

function runsOf(row: string, fault: (type: RowFault['type'], text: string) => void): Run[] {
  const runs: Run[] = [];
  let room = LARGEST_SIDE;
  for (const [, letter, die = 0, times = 1, stray] of row.matchAll(
    /(?:([A-Za-z])([1-6])?|\.)(?:\*(\d+))?|(\S)/gu,
  )) {
    if (stray !== undefined || Number(times) > room) {
      fault(stray === undefined ? 'too-large' : 'unreadable', stray ?? '');
      break;
    }
    runs.push({ terrain: letter?.charCodeAt(0) ?? 0, die: Number(die), length: Number(times) });
    room -= Number(times);
  }
  return runs;
}

/** A faulty row is read as far as its first fault. */
export function readRows(rows: readonly string[]): { cells: GridCells; faults: RowFault[] } {
  const faults: RowFault[] =
    rows.length > LARGEST_SIDE ? [{ row: LARGEST_SIDE, type: 'too-large', text: '' }] : [];
  const all = rows
    .slice(0, LARGEST_SIDE)
    .map((text, row) => runsOf(text, (type, text) => faults.push({ row, type, text })));
  const width = Math.max(0, ...all.map((runs) => runs.reduce((sum, { length }) => sum + length, 0)));
  const [terrains, dice] = [new Uint8Array(width * all.length), new Uint8Array(width * all.length)];
  all.forEach((runs, row) => {
    let at = row * width;
    for (const { terrain, die, length } of runs) {
      terrains.fill(terrain, at, at + length);
      dice.fill(die, at, (at += length));
    }
  });
  return { cells: { width, height: all.length, terrains, dice }, faults };
}

/** Small grids are spaced so that they look like their boards. */
const WIDEST_SPACED = 24;
const SHORTEST_RUN = 4;

export function writeRow({ width, terrains, dice }: GridCells, row: number): string {
  const start = row * width;
  const nameAt = (at: number): string =>
    terrains[at] ? String.fromCharCode(terrains[at]) + (dice[at] || '') : '.';
  let end = start + width;
  while (end > start && terrains[end - 1] === 0) end--;
  if (width <= WIDEST_SPACED) {
    const cellWidth = dice.some(Boolean) ? 3 : 1;
    const names = Array.from({ length: end - start }, (_, q) => nameAt(start + q).padEnd(cellWidth));
    return (' '.repeat((row * (cellWidth + 1)) / 2) + names.join(' ')).trimEnd();
  }
  let text = '';
  for (let at = start, next = start; at < end; at = next) {
    while (next < end && terrains[next] === terrains[at] && dice[next] === dice[at]) next++;
    text += next - at < SHORTEST_RUN ? nameAt(at).repeat(next - at) : `${nameAt(at)}*${next - at}`;
  }
  return text;
}

export const writeRows = (cells: GridCells): string[] =>
  Array.from({ length: cells.height }, (_, row) => writeRow(cells, row));
