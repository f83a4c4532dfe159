import type { BoardRuntime } from '../../engine/board/protocol';
import { TABLE_PARTS } from '../../views/table';
import { unpackDressing } from '../../views/table/packed-dressing';
import { carried, carriedOrigin } from '../carried';
import { showBoard } from './page';

/** A playable file's theme comes painted. */
export async function showCarriedBoard(runtime: BoardRuntime, signal?: AbortSignal): Promise<void> {
  // Files share no origin, so no other window could follow this one.
  const parts = TABLE_PARTS.filter((part) => part !== 'projector');
  const shown = await showBoard(carried.board, { ...carriedOrigin, runtime, parts, signal });
  if (carried.dressing) shown?.table.dress(await unpackDressing(carried.dressing));
}
