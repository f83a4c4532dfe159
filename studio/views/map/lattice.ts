import { traceHexagon } from '../board/sheet';
import { stroke, type Pen } from '../canvas/pen';
import type { Scenery } from './scenery';
import { dieIn } from './terrain';
import { pixelOf, spansOf, type Lens } from './viewport';

/** A middle grey shows on a light page and on a dark one. */
const INKS = { empty: '#80889826', land: '#10202014' };
const LEAST_PITCH = { empty: 12, land: 22 };

/** Faint outlines, for an editor: where there is no cell, or where cells run together as land. */
export function paintLattice(
  pen: Pen,
  { cells, sprites }: Scenery,
  lens: Lens,
  over: keyof typeof INKS,
): void {
  const pitch = lens.scale / lens.ratio;
  if (pitch < LEAST_PITCH[over]) return;
  const paint = (sheet: Pen): void => {
    sheet.beginPath();
    traceHexagon(sheet, 0, 0, 100, 0);
    stroke(sheet, INKS[over], 100 / pitch);
  };
  for (const { r, from, to } of spansOf(lens, 1))
    for (let q = from; q <= to; q++) {
      const cell = cells.at(q, r);
      if (over === 'empty' ? !cell : cell && !dieIn(cell))
        sprites.stamp(pen, over, pixelOf({ q, r }, lens), paint);
    }
}
