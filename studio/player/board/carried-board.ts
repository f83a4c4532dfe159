import type { BoardRuntime } from '../../engine/board/protocol';
import { TABLE_PARTS } from '../../views/table';
import { unpackDressing, type PackedDressing } from '../../views/table/packed-dressing';
import { carried, carriedOrigin } from '../carried';
import { showBoard, type BoardPageOptions } from './page';

/** A playable file's theme comes painted. */
export async function showPaintedBoard(
  board: unknown,
  dressing: PackedDressing | undefined,
  options: BoardPageOptions,
): Promise<void> {
  // Files share no origin, so no other window could follow this one.
  const parts = TABLE_PARTS.filter((part) => part !== 'projector');
  const shown = await showBoard(board, { ...options, parts });
  const unpacked = dressing && (await unpackDressing(dressing));
  if (unpacked && !options.signal?.aborted) shown?.table.dress(unpacked);
}

export const showCarriedBoard = (runtime: BoardRuntime, signal?: AbortSignal): Promise<void> =>
  showPaintedBoard(carried.board, carried.dressing, { ...carriedOrigin, runtime, signal });
