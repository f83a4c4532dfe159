// The few strokes that everything on the canvas is made of.
import type { Quarter } from '../../engine/level/document';
import { frameSize } from '../../engine/level/frame';
import type { Rect, Size } from '../../engine/maths/geometry';
import { grown } from '../sight';

export type Pen = CanvasRenderingContext2D;
type Ink = string | CanvasGradient;

export const TAU = Math.PI * 2;
/** With more of the world's pixels than this across, ornaments are too small to see, and too many to paint. */
export const MOST_DETAILED = 5000;

/** From 0 to 1, and always the same for one seed. */
export const noise = (seed: number): number => Math.abs(Math.sin(seed * 127.1 + 1) * 43758.5453) % 1;

/** A pen on a new canvas of so many device pixels. */
export function newSheet(w: number, h: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = w;
  canvas.height = h;
  return canvas.getContext('2d')!;
}

/** Runs `paint` at a share of the pen's opacity, then puts the pen back as it was. */
export function faded(pen: Pen, opacity: number, paint: () => void): void {
  pen.save();
  pen.globalAlpha *= Math.max(0, Math.min(1, opacity));
  pen.lineCap = pen.lineJoin = 'round';
  paint();
  pen.restore();
}

/** Moves the pen to the top left corner of `area` as seen upright in `quarter`, and gives its size from there. */
export function standIn(pen: Pen, area: Rect, quarter: Quarter): Size {
  const { x, y, w, h } = area;
  const cos = [1, 0, -1, 0][quarter];
  const sin = [0, 1, 0, -1][quarter];
  pen.transform(cos, sin, -sin, cos, x + (quarter % 3 ? w : 0), y + (quarter > 1 ? h : 0));
  return frameSize(area, quarter);
}

/** What the canvas covers, in the pen's present coordinates, so that a painter can leave out the rest. */
export function reachOf(pen: Pen, margin: number): Rect {
  const back = pen.getTransform().inverse();
  const [from, to] = [{}, { x: pen.canvas.width, y: pen.canvas.height }].map((at) => back.transformPoint(at));
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return grown({ x, y, w: Math.abs(to.x - from.x), h: Math.abs(to.y - from.y) }, margin);
}

/** Calls `paint` for each multiple of `pitch` from side to side of `reach`, with that place and its rank. */
export function across({ x, w }: Rect, pitch: number, paint: (x: number, index: number) => void): void {
  for (let index = Math.floor(x / pitch); index * pitch < x + w; index++) paint(index * pitch, index);
}

export function fill(pen: Pen, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill();
}

export function stroke(pen: Pen, ink: Ink, width: number, dashes: number[] = []): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

// Each of these starts a path, for `fill` or `stroke`.

export function box(
  pen: Pen,
  x: number,
  y: number,
  w: number,
  h: number,
  radius: number | number[] = 0,
): Pen {
  pen.beginPath();
  pen.roundRect(x, y, w, h, radius);
  return pen;
}

export function oval(pen: Pen, x: number, y: number, rx: number, ry = rx): Pen {
  pen.beginPath();
  pen.ellipse(x, y, Math.abs(rx), Math.abs(ry), 0, 0, TAU);
  return pen;
}

/** `points` is x, y, x, y… */
export function trace(pen: Pen, points: readonly number[]): Pen {
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  return pen;
}

export function verticalBlend(
  pen: Pen,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  const blend = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => blend.addColorStop(index / (colours.length - 1), colour));
  return blend;
}

/** A soft light. `colour` is `#rrggbb`. */
export function halo(pen: Pen, x: number, y: number, r: number, colour: string): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, r);
  ['99', '44', '14', '00'].forEach((alpha, index) => light.addColorStop(index / 3, colour + alpha));
  fill(oval(pen, x, y, r), light);
}
