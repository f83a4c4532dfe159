// Paints the shapes of a look.
import type { Scheme } from '../../engine/level/document';
import type { Rect } from '../../engine/maths/geometry';
import type { Shape } from '../../engine/registry/look';
import { colourOf } from '../palette';
import { box, faded, fill, oval, stroke, trace, type Pen } from './pen';

const GLOW_PX = 12;

function extentOf(shape: Shape): readonly number[] {
  if (shape.type === 'rect') return [shape.x, shape.y, shape.x + shape.w, shape.y + shape.h];
  if (shape.type === 'disc')
    return [shape.x - shape.r, shape.y - shape.r, shape.x + shape.r, shape.y + shape.r];
  return shape.points;
}

/** Holds all that the shapes paint, glow included. */
export function boundsOf(shapes: readonly Shape[]): Rect {
  const least = [Infinity, Infinity];
  const most = [-Infinity, -Infinity];
  for (const shape of shapes) {
    const margin = (shape.strokeWidth ?? 1) + (shape.glow ?? 0) * GLOW_PX * 1.5;
    extentOf(shape).forEach((value, index) => {
      least[index % 2] = Math.min(least[index % 2], value - margin);
      most[index % 2] = Math.max(most[index % 2], value + margin);
    });
  }
  return { x: least[0], y: least[1], w: most[0] - least[0], h: most[1] - least[1] };
}

/** `scale` is the device pixels in one of the world's, which a canvas's blur does not follow by itself. */
export function paintShape(pen: Pen, shape: Shape, scheme: Scheme, scale: number): void {
  faded(pen, shape.opacity ?? 1, () => {
    if (shape.type === 'rect') box(pen, shape.x, shape.y, shape.w, shape.h, Math.max(0, shape.radius ?? 0));
    else if (shape.type === 'disc') oval(pen, shape.x, shape.y, shape.r);
    else trace(pen, shape.points);
    if (shape.type === 'polygon') pen.closePath();
    if (shape.glow) {
      pen.shadowColor = colourOf(shape.fill ?? shape.stroke ?? '', scheme);
      pen.shadowBlur = shape.glow * GLOW_PX * scale;
    }
    if (shape.fill && shape.type !== 'line') fill(pen, colourOf(shape.fill, scheme));
    if (shape.stroke) stroke(pen, colourOf(shape.stroke, scheme), shape.strokeWidth ?? 1);
  });
}
