// The rectangle of rows and diagonals that a grid is stored in, and what a change of it does to cells' names.
import { rowLetters } from '../../../engine/board/grid';
import type { Hex } from '../../../engine/board/hex';
import type { GridCells } from '../../../engine/board/rows';
import type { CellWindow } from '../../../engine/board/snapshot';
import { isObject } from '../../../engine/document/pointer';
import type { ParamSchema } from '../../../engine/registry/param-schema';

/** The part of a grid in `frame`, which may reach past its edges. */
export function reframed(cells: GridCells, frame: CellWindow): GridCells {
  const { width, height } = frame;
  const [from, to] = [Math.max(0, frame.q), Math.min(cells.width, frame.q + width)];
  function copy(plane: Uint8Array): Uint8Array {
    const copied = new Uint8Array(width * height);
    for (let r = Math.max(0, frame.r); from < to && r < Math.min(cells.height, frame.r + height); r++)
      copied.set(
        plane.subarray(r * cells.width + from, r * cells.width + to),
        (r - frame.r) * width + from - frame.q,
      );
    return copied;
  }
  return { width, height, terrains: copy(cells.terrains), dice: copy(cells.dice) };
}

/** The smallest frame that holds every cell. Undefined if there are none. */
export function tightFrame({ width, height, terrains }: GridCells): CellWindow | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let r = 0; r < height; r++) {
    const row = terrains.subarray(r * width, (r + 1) * width);
    const first = row.findIndex(Boolean);
    if (first < 0) continue;
    [left, right] = [Math.min(left, first), Math.max(right, row.findLastIndex(Boolean))];
    [top, bottom] = [Math.min(top, r), r];
  }
  return bottom < 0 ? undefined : { q: left, r: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Where a name points in a grid of this height, whether or not there is a cell there. */
export function placeNamed(name: unknown, height: number): Hex | undefined {
  const [, letters, diagonal] = /^([a-z]{1,3})([1-9]\d{0,3})$/.exec(String(name).toLowerCase()) ?? [];
  if (!letters) return undefined;
  const row = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return { q: Number(diagonal) - 1, r: height - row };
}

/** Undefined below the bottom row, and to the left of the first diagonal. */
export const nameAt = ({ q, r }: Hex, height: number): string | undefined =>
  q >= 0 && r < height ? rowLetters(height - 1 - r) + (q + 1) : undefined;

export type Rename = (name: string) => string;

/** From the names of a grid of this height to those in `frame`. What has no name there is left as it is. */
export function renamer(height: number, frame: CellWindow): Rename {
  if (frame.q === 0 && frame.r + frame.height === height) return (name) => name;
  return (name) => {
    const place = placeNamed(name, height);
    return (place && nameAt({ q: place.q - frame.q, r: place.r - frame.r }, frame.height)) ?? name;
  };
}

/** With every string that its schema calls a cell renamed. */
export function withCellsRenamed<Value>(
  schema: ParamSchema | undefined,
  value: Value,
  rename: Rename,
): Value {
  if (schema?.type === 'string' && schema.format === 'cell' && typeof value === 'string')
    return rename(value) as Value;
  if (schema?.type === 'array' && Array.isArray(value))
    return value.map((item) => withCellsRenamed(schema.items, item, rename)) as Value;
  if (schema?.type !== 'object' || !isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withCellsRenamed(schema.properties[key], each, rename)]),
  ) as Value;
}

/** An action has no schema, so any word of it that is made of cells' names alone is taken for them. */
export const renamedAction = (action: string, rename: Rename): string =>
  action.replace(/(?<![\w-])(?:[a-z]{1,3}[1-9]\d{0,3})+(?!\w)/gi, (word) => word.replace(/\D+\d+/g, rename));
