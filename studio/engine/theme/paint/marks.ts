import { toHex } from '../../maths/color';
import { cos, sin, TAU } from '../../maths/elementary';
import { TEXTURE_SIZE, type Bitmap, type Mark } from '../../registry/drawing';
import type { DecodedImage, Pen } from './host';
import { ribbonOf, shiftsOf } from './outline';

export type Images = ReadonlyMap<string, DecodedImage>;

/** How far an outline may stray to save a corner, in pixels. Each corner is a call into native code. */
const TOLERANCE = 0.06;

function trace(pen: Pen, points: readonly number[], scale: number): void {
  const least = (TOLERANCE / scale) * (TOLERANCE / scale);
  let [x, y] = points;
  pen.moveTo(x, y);
  for (let at = 2, skipped = 0; at < points.length; at += 2) {
    const [toX, toY, onX, onY] = [points[at] - x, points[at + 1] - y, points[at + 2] - x, points[at + 3] - y];
    const [aside, along, span] = [toX * onY - toY * onX, toX * onX + toY * onY, onX * onX + onY * onY];
    // At the last point these are NaN, and it is kept.
    if (along > 0 && along < span && aside * aside < least * span && ++skipped < 4) continue;
    pen.lineTo((x = points[at]), (y = points[at + 1]));
    skipped = 0;
  }
}

function drawBitmap(pen: Pen, { x, y, size, angle }: Bitmap, image: DecodedImage): void {
  const [c, s] = [cos((angle * TAU) / 360), sin((angle * TAU) / 360)];
  const scale = size / Math.max(image.width, image.height);
  const [w, h] = [image.width * scale, image.height * scale];
  pen.transform(c, s, -s, c, x, y);
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(image as never, -w / 2, -h / 2, w, h);
}

/** Returns the pixels, not premultiplied. */
export function paintMarks(
  pen: Pen,
  size: number,
  marks: readonly Mark[],
  tile: boolean,
  images: Images,
): Uint8ClampedArray {
  const scale = size / TEXTURE_SIZE;
  // Each call crosses into native code, so the state is set only when it changes.
  let [fill, stroke, placed] = ['', '', NaN];
  pen.lineCap = pen.lineJoin = 'round';
  for (const mark of marks)
    for (const [x, y] of shiftsOf(mark, tile)) {
      if (placed !== x * 100 + y) pen.setTransform(scale, 0, 0, scale, x * scale, y * scale);
      placed = x * 100 + y;
      if (mark.type === 'bitmap') {
        drawBitmap(pen, mark, images.get(mark.src)!);
        placed = NaN;
        continue;
      }
      const color = toHex(mark.color);
      pen.beginPath();
      if (mark.type === 'disc') pen.arc(mark.x, mark.y, Math.max(0, mark.r), 0, TAU);
      else if (mark.type === 'area') for (const ring of mark.rings) trace(pen, ring, scale);
      else if (typeof mark.width !== 'number') trace(pen, ribbonOf(mark.points, mark.width), scale);
      else {
        if (mark.width <= 0) continue;
        if (stroke !== color) pen.strokeStyle = stroke = color;
        pen.lineWidth = mark.width;
        trace(pen, mark.points, scale);
        pen.stroke();
        continue;
      }
      if (fill !== color) pen.fillStyle = fill = color;
      pen.fill();
    }
  return pen.getImageData(0, 0, size, size).data;
}
