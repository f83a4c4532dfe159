// Each hint has a shape of its own, so none depends on colour, and a keyline, so none depends on the surface.
import { toHex, type Color } from '../../engine/maths/color';
import type { Point } from '../../engine/maths/geometry';
import type { ThemePalette } from '../../engine/theme/recipe';
import type { BoardPicture } from '../board-view';
import { greyOf } from './lettering';
import { traceLoop, type Pen } from './sheet';

export type HintType = BoardPicture['hints'][number]['type'];

/** No hint reaches further from its cell's centre, in marble radii. */
export const HINT_REACH = 1.6;
const TEETH = 12;

function circle(pen: Pen, radius: number): void {
  pen.moveTo(radius, 0);
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
}

/** In marble radii. */
const SHAPES: Record<HintType, (pen: Pen) => void> = {
  move: (pen) => circle(pen, 0.36),
  selected(pen) {
    circle(pen, 1.2);
    circle(pen, 0.98);
  },
  push(pen) {
    const corners = Array.from({ length: 2 * TEETH }, (_, at) => {
      const [angle, radius] = [((at + 1) * Math.PI) / TEETH, at % 2 ? 1.13 : 1.36];
      return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius };
    });
    traceLoop(pen, corners);
    circle(pen, 0.98);
  },
};

/** Fills the pen's path, inside two keylines that reach `width` beyond it. */
export function fillKeylined(pen: Pen, [red, green, blue]: Color, width: number): void {
  const color: Color = [red, green, blue, 1];
  const keylines = greyOf(color) > 160 ? ['#ffffff40', '#101014e6'] : ['#00000050', '#fffffff0'];
  pen.lineJoin = 'round';
  for (const [index, keyline] of keylines.entries()) {
    pen.strokeStyle = keyline;
    pen.lineWidth = index === 0 ? 2 * width : 1.07 * width;
    pen.stroke();
  }
  pen.fillStyle = toHex(color);
  pen.fill('evenodd');
}

export function paintHint(pen: Pen, type: HintType, palette: ThemePalette, at: Point, radius: number): void {
  pen.save();
  pen.transform(radius, 0, 0, radius, at.x, at.y);
  pen.beginPath();
  SHAPES[type](pen);
  fillKeylined(pen, palette[type === 'push' ? 'push' : 'move'][0], 0.075);
  pen.restore();
}
