import type { Point } from '../../engine/maths/geometry';

export type Pen = CanvasRenderingContext2D;

/** A transparent square, off the page. */
export function blankSheet(size: number): Pen {
  return Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d')!;
}

/** Adds a closed line to the pen's path. */
export function traceLoop(pen: Pen, points: readonly { x: number; y: number }[]): void {
  points.forEach(({ x, y }, at) => (at === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
  pen.closePath();
}

/** The same, with each corner rounded. */
export function traceRounded(pen: CanvasPath, points: readonly Point[], radius: number): void {
  const last = points[points.length - 1];
  pen.moveTo((last.x + points[0].x) / 2, (last.y + points[0].y) / 2);
  points.forEach(({ x, y }, at) => {
    const next = points[(at + 1) % points.length];
    pen.arcTo(x, y, next.x, next.y, radius);
  });
  pen.closePath();
}

/** Adds a hexagon with soft corners, `width` between its sides. At an `angle` of 0, a corner points up. */
export function traceHexagon(pen: CanvasPath, x: number, y: number, width: number, angle = 0): void {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => {
    const [toward, reach] = [angle + ((corner + 0.5) * Math.PI) / 3, width / Math.sqrt(3)];
    return { x: x + Math.cos(toward) * reach, y: y + Math.sin(toward) * reach };
  });
  traceRounded(pen, corners, 0.09 * width);
}

/** Centred on the point. At its own size it lands on whole pixels, and so stays sharp. */
export function stamp(pen: Pen, sprite: HTMLCanvasElement, { x, y }: Point, scale = 1): void {
  const side = sprite.width * scale;
  if (scale === 1) pen.drawImage(sprite, Math.round(x - side / 2), Math.round(y - side / 2));
  else pen.drawImage(sprite, x - side / 2, y - side / 2, side, side);
}

export const areSame = (one: readonly unknown[], other: readonly unknown[] | undefined): boolean =>
  one.length === other?.length && one.every((input, at) => input === other[at]);

/** A square that is painted again only when its inputs change. */
export class KeptSheet {
  private pen: Pen | undefined;
  private inputs: readonly unknown[] | undefined;

  get(size: number, inputs: readonly unknown[], paint: (pen: Pen) => void): HTMLCanvasElement {
    if (this.pen?.canvas.width !== size) [this.pen, this.inputs] = [blankSheet(size), undefined];
    if (!areSame(inputs, this.inputs)) {
      this.pen.reset();
      paint(this.pen);
      this.inputs = inputs;
    }
    return this.pen.canvas;
  }
}
