// Each hint has a shape of its own, so none depends on colour, and a keyline, so none depends on the surface.
import { toHex } from '../../engine/maths/color';
import type { Point } from '../../engine/maths/geometry';
import type { ThemePalette } from '../../engine/theme/recipe';
import type { BoardPicture } from '../board-view';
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

export function paintHint(pen: Pen, type: HintType, palette: ThemePalette, at: Point, radius: number): void {
  const [red, green, blue] = palette[type === 'push' ? 'push' : 'move'][0];
  pen.save();
  pen.transform(radius, 0, 0, radius, at.x, at.y);
  pen.beginPath();
  SHAPES[type](pen);
  pen.lineJoin = 'round';
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 160;
  const keylines = isLight ? ['#ffffff40', '#101014e6'] : ['#00000050', '#fffffff0'];
  for (const [index, keyline] of keylines.entries()) {
    pen.strokeStyle = keyline;
    pen.lineWidth = index === 0 ? 0.15 : 0.08;
    pen.stroke();
  }
  pen.fillStyle = toHex([red, green, blue, 1]);
  pen.fill('evenodd');
  pen.restore();
}
