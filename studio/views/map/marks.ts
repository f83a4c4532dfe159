// What is laid over cells. Each has a keyline, so that it shows on any ground. All are drawn on a cell 100 wide.
import { paintText } from '../board/lettering';
import { traceHexagon } from '../board/sheet';
import { fill, oval, stroke, type Pen } from '../canvas/pen';
import type { TablePicture, Wash } from '../table-view';

const KEYLINE = '#14161ca8';
const WHITE = '#ffffff';

function line(pen: Pen, ink: string, width: number, dashes: number[] = []): void {
  stroke(pen, KEYLINE, width + 4, dashes);
  stroke(pen, ink, width, dashes);
}

function hexagon(pen: Pen, width: number): Pen {
  pen.beginPath();
  traceHexagon(pen, 0, 0, width, 0);
  pen.lineJoin = pen.lineCap = 'round';
  return pen;
}

const dashed = (pen: Pen, ink: string): void => {
  pen.lineCap = 'round';
  line(oval(pen, 0, 0, 47), ink, 5, [11, 13.6]);
};

export const HINTS: Record<TablePicture['hints'][number]['type'] | 'stay', (pen: Pen) => void> = {
  move(pen) {
    stroke(oval(pen, 0, 0, 10), KEYLINE, 5);
    fill(pen, WHITE);
  },
  /** A move to a cell that holds a piece, which would hide a dot. */
  stay: (pen) => line(oval(pen, 0, 0, 45), WHITE, 3),
  able: (pen) => stroke(oval(pen, 0, 0, 46), '#ffffff90', 3),
  selected: (pen) => line(oval(pen, 0, 0, 46), WHITE, 6),
  push: (pen) => dashed(pen, '#ffd75e'),
};

export const paintThreat = (pen: Pen): void => dashed(pen, '#ff6b5e');

export const paintCursor = (pen: Pen): void => line(hexagon(pen, 98), WHITE, 5);

export const paintTrail = (pen: Pen): void => stroke(oval(pen, 0, 0, 20), '#ffffffa0', 4);

/** A colour with no opacity of its own would hide its cell, so every wash is thinned. */
export function paintWash(pen: Pen, { color }: Wash): void {
  pen.globalAlpha = 0.6;
  if (color) fill(hexagon(pen, 100), color);
}

export function paintWashLabel(pen: Pen, label: string): void {
  pen.beginPath();
  const width = Math.min(124, 22 + 17 * label.length);
  pen.roundRect(-width / 2, 14, width, 34, 17);
  fill(pen, '#14161cd8');
  paintText(pen, label, 0, 31, { size: 26, ink: WHITE, mostWidth: width - 14 });
}
