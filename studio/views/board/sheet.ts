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
