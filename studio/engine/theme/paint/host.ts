// What the painter needs from a browser or from Node.
import type { TextOutline } from '../../registry/layer';

export interface DecodedImage {
  readonly width: number;
  readonly height: number;
}

/** The part of a 2D canvas context that marks are drawn with. */
export interface Pen {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  imageSmoothingQuality: string;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, r: number, from: number, to: number): void;
  fill(): void;
  stroke(): void;
  drawImage(image: never, x: number, y: number, w: number, h: number): void;
  getImageData(x: number, y: number, w: number, h: number): { data: Uint8ClampedArray };
}

export type Outliner = (text: string) => TextOutline;

export interface PaintHost {
  /** A transparent square. It may be the one that was given last, cleared. */
  blank(size: number): Pen;
  /** Rejects when the image is damaged. */
  decodeImage(src: string): Promise<DecodedImage>;
  loadFont(): Promise<Outliner>;
  /** Lets the event loop turn: messages come in, and native memory is freed. */
  breathe(): Promise<void>;
}
