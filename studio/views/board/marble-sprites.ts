import { turnOf } from '../../engine/board/marble-wrap';
import type { Marble } from '../../engine/theme/recipe';
import type { Painted } from '../board-view';
import { MarbleShader } from './marble';
import { blankSheet } from './sheet';

/** Marbles share this many turns, which bounds the work on a board of any size. */
const TURNS = 61;

/** One side's marbles, each shaded when it is first needed. */
export class MarbleSprites {
  private shader: MarbleShader | undefined;
  private readonly sprites = new Map<number, HTMLCanvasElement>();

  /** `radius` is in the screen's pixels. */
  get(painted: Painted<Marble>, radius: number, seed: number): HTMLCanvasElement {
    if (this.shader?.painted !== painted || this.shader.radius !== radius) {
      this.shader = new MarbleShader(painted, radius);
      this.sprites.clear();
    }
    const turn = ((seed % TURNS) + TURNS) % TURNS;
    if (!this.sprites.has(turn)) {
      const sheet = blankSheet(this.shader.side);
      const image = sheet.createImageData(this.shader.side, this.shader.side);
      this.shader.shade(image.data, turnOf(turn));
      sheet.putImageData(image, 0, 0);
      this.sprites.set(turn, sheet.canvas);
    }
    return this.sprites.get(turn)!;
  }
}
