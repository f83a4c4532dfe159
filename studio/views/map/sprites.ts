import type { Point } from '../../engine/maths/geometry';
import { newSheet, type Pen } from '../canvas/pen';

/** A sprite's side, in cells. */
const SIDE = 1.4;

/** Small pictures at one scale, each painted when it is first needed. */
export class Sprites {
  private readonly made = new Map<string | number, HTMLCanvasElement>();
  private readonly half: number;

  /** `scale` is the device pixels between two neighbours. */
  constructor(readonly scale: number) {
    this.half = Math.ceil((SIDE * scale) / 2);
  }

  /** `paint` draws about the origin, on a cell 100 wide. */
  stamp(pen: Pen, key: string | number, { x, y }: Point, paint: (pen: Pen) => void): void {
    const { half, scale } = this;
    let sprite = this.made.get(key);
    if (!sprite) {
      const sheet = newSheet(2 * half, 2 * half);
      sheet.setTransform(scale / 100, 0, 0, scale / 100, half, half);
      paint(sheet);
      this.made.set(key, (sprite = sheet.canvas));
    }
    pen.drawImage(sprite, Math.round(x) - half, Math.round(y) - half);
  }
}
