// Text that can be read on any surface.
import type { Color } from '../../engine/maths/color';
import { box, fill, stroke } from '../canvas/pen';
import type { Pen } from './sheet';

export const INK = '#221e1a';
export const PAPER = '#fffaf0';

export const greyOf = ([red, green, blue]: Color): number => 0.3 * red + 0.59 * green + 0.11 * blue;
export const inkOn = (ground: Color): string => (greyOf(ground) > 140 ? INK : PAPER);

function setFont(pen: Pen, size: number): void {
  pen.font = `650 ${size}px Inter, system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
}

interface Lettering {
  size: number;
  ink: string;
  keyline?: string;
  mostWidth?: number;
}

/** Centred on the point. */
export function paintText(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, ink, keyline, mostWidth } = lettering;
  const baseline = y + 0.36 * size;
  setFont(pen, size);
  if (keyline) {
    pen.strokeStyle = keyline;
    pen.lineWidth = 0.22 * size;
    pen.lineJoin = 'round';
    pen.strokeText(text, x, baseline, mostWidth);
  }
  pen.fillStyle = ink;
  pen.fillText(text, x, baseline, mostWidth);
}

/** Pale text on a dark pill. */
export function paintBadge(pen: Pen, text: string, x: number, y: number, size: number): void {
  setFont(pen, size);
  const height = 1.4 * size;
  const width = Math.max(height, Math.min(pen.measureText(text).width, 4 * size) + 0.7 * size);
  fill(box(pen, x - width / 2, y - height / 2, width, height, height / 2), INK);
  stroke(pen, '#fffaf0d0', 0.09 * size);
  paintText(pen, text, x, y, { size, ink: PAPER, mostWidth: 4 * size });
}
