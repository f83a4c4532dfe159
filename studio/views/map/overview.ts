// The whole board at one pixel a cell, for when cells are too small to draw one by one.
import { ROW_HEIGHT, type Hex } from '../../engine/board/hex';
import type { GridCells } from '../../engine/board/rows';
import { clamp } from '../../engine/maths/geometry';
import { newSheet, type Pen } from '../canvas/pen';
import type { Terrain } from './terrain';
import type { Lens } from './viewport';

export class Overview {
  private readonly sheet: Pen;

  constructor(
    private readonly grid: GridCells,
    private readonly terrains: readonly Terrain[],
  ) {
    this.sheet = newSheet(Math.max(1, grid.width), Math.max(1, grid.height));
    this.refresh({ q: 0, r: 0 }, { q: grid.width - 1, r: grid.height - 1 });
  }

  /** Reads again the cells between two corners, and those that they shade. */
  refresh(least: Hex, most: Hex): void {
    const { width, height, terrains: letters } = this.grid;
    const [left, top] = [Math.max(0, least.q), Math.max(0, least.r)];
    const [right, bottom] = [Math.min(width, most.q + 1), Math.min(height, most.r + 2)];
    if (left >= right || top >= bottom) return;
    const image = this.sheet.createImageData(right - left, bottom - top);
    const { data } = image;
    for (let r = top, at = 0; r < bottom; r++)
      for (let q = left; q < right; q++, at += 4) {
        const letter = letters[r * width + q];
        if (!letter) continue;
        const { color, height: level } = this.terrains[letter];
        // A slope that faces the north-west is lit.
        const behind = this.terrains[(r > 0 && letters[(r - 1) * width + q]) || letter].height;
        const light = 1 + clamp((level - behind) * 0.02, -0.2, 0.2);
        data[at] = color[0] * light;
        data[at + 1] = color[1] * light;
        data[at + 2] = color[2] * light;
        data[at + 3] = 255;
      }
    this.sheet.putImageData(image, left, top);
  }

  paint(pen: Pen, { x, y, scale }: Lens): void {
    pen.transform(scale, 0, scale / 2, scale * ROW_HEIGHT, -x, -y);
    pen.drawImage(this.sheet.canvas, -0.5, -0.5);
  }
}
