// Soft shadows, seen from above. 3D lays the same ones on its surfaces.
import type { BoardLayout } from '../../engine/board/layout';
import type { Point } from '../../engine/maths/geometry';
import { traceLoop, type Pen } from './sheet';

/** Along the ground, toward the lamp: the top left, as for the theme's own relief. */
export const TO_LAMP: Point = { x: -0.6, y: -0.8 };

/** `fall` is how far it lies from the lamp's side, and `blur` how soft it is, in the pen's units. */
export interface Shadow {
  fall: number;
  blur: number;
  opacity: number;
}

export const MARBLE_SHADOWS: readonly Shadow[] = [
  { fall: 0.38, blur: 0.34, opacity: 0.52 },
  { fall: 0.07, blur: 0.12, opacity: 0.45 },
];

/** Far enough that the shape which casts a shadow is off any canvas. */
const ASIDE = 4000;

/** `place` moves each point of the outline, for a board that is turned under a lamp that is not. */
export function paintBoardShadow(
  pen: Pen,
  layout: BoardLayout,
  shadows: readonly Shadow[],
  place = (point: Point): Point => point,
): void {
  const scale = pen.getTransform().a;
  pen.save();
  pen.translate(-ASIDE, 0);
  pen.beginPath();
  traceLoop(pen, layout.outline(layout.rimWidth - 1).map(place));
  for (const { fall, blur, opacity } of shadows) {
    pen.shadowColor = `rgb(0 0 0 / ${opacity})`;
    pen.shadowBlur = blur * scale;
    pen.shadowOffsetX = (ASIDE - TO_LAMP.x * fall) * scale;
    pen.shadowOffsetY = -TO_LAMP.y * fall * scale;
    pen.fill();
  }
  pen.restore();
}

/** Here the lengths are in radii. */
export function paintBallShadow(
  pen: Pen,
  ball: Point,
  radius: number,
  shadows: readonly Shadow[],
  toLamp = TO_LAMP,
): void {
  for (const { fall, blur, opacity } of shadows) {
    const [x, y] = [ball.x - toLamp.x * fall * radius, ball.y - toLamp.y * fall * radius];
    const reach = radius * (1 + blur);
    const gradient = pen.createRadialGradient(x, y, radius * Math.max(0, 1 - 1.4 * blur), x, y, reach);
    for (const [stop, share] of [1, 0.92, 0.68, 0.38, 0.15, 0.04, 0].entries())
      gradient.addColorStop(stop / 6, `rgb(0 0 0 / ${opacity * share})`);
    pen.fillStyle = gradient;
    pen.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }
}
