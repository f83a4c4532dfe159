import { HexGrid } from '../../engine/board/grid';
import { hexKey, type Hex } from '../../engine/board/hex';
import type { TablePicture } from '../table-view';
import { strings } from './strings';

export const hintAt = ({ hints }: TablePicture, cell: Hex): TablePicture['hints'][number] | undefined =>
  hints.find((hint) => hexKey(hint) === hexKey(cell));

/** What is on a cell, and what a tap there would do. Plain marbles and cups need no words. */
export function tooltipOf(picture: TablePicture, cell: Hex): string {
  const { scene, snapshot } = picture;
  const grid = new HexGrid(scene.grid);
  const piece = snapshot.pieces.find((each) => hexKey(each) === hexKey(cell));
  const art = scene.art[piece?.art ?? scene.terrains[grid.terrainOf(grid.cellAt(cell.q, cell.r))]];
  const hint = hintAt(picture, cell);
  const lines = scene.cells === 'tiles' ? [art?.title, art?.hint, hint?.label] : [art?.hint];
  return [...lines, strings.costInFull(hint?.cost)].filter(Boolean).join('\n');
}
