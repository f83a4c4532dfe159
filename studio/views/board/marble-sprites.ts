import { turnOf, type Turn } from '../../engine/board/marble-wrap';
import type { Marble } from '../../engine/theme/recipe';
import type { Painted } from '../board-view';
import { MarbleShader } from './marble';
import { blankSheet, type Pen } from './sheet';

/** Marbles share this many turns, which bounds the work on a board of any size. */
const TURNS = 61;
/** The sizes of one marble that are kept: a board's, and those of the badges round it. */
const MOST_SIZES = 4;

/** How far a marble has rolled, and toward where on the screen, both in radians. */
export interface Roll {
  angle: number;
  toward: number;
}

function rolled(turn: Turn, { angle, toward }: Roll): Turn {
  const [x, y, cos, sin] = [Math.cos(toward), Math.sin(toward), Math.cos(angle), Math.sin(angle)];
  return [0, 3, 6].flatMap((row) => {
    const [ahead, up] = [turn[row] * x + turn[row + 1] * y, turn[row + 2]];
    const gained = ahead * cos + up * sin - ahead;
    return [turn[row] + gained * x, turn[row + 1] + gained * y, up * cos - ahead * sin];
  });
}

/** One side's marbles at one size, each shaded when it is first needed. */
class MarbleSprites {
  private readonly sprites = new Map<number, HTMLCanvasElement>();

  constructor(private readonly shader: MarbleShader) {}

  get(seed: number, roll?: Roll): HTMLCanvasElement {
    const turn = ((seed % TURNS) + TURNS) % TURNS;
    if (roll) return this.shade(rolled(turnOf(turn), roll)).canvas;
    if (!this.sprites.has(turn)) this.sprites.set(turn, this.shade(turnOf(turn)).canvas);
    return this.sprites.get(turn)!;
  }

  private shade(turn: Turn): Pen {
    const sheet = blankSheet(this.shader.side);
    const image = sheet.createImageData(this.shader.side, this.shader.side);
    this.shader.shade(image.data, turn);
    sheet.putImageData(image, 0, 0);
    return sheet;
  }
}

const kept = new WeakMap<Painted<Marble>, Map<number, MarbleSprites>>();

/** `radius` is in the screen's pixels. */
export function spritesOf(painted: Painted<Marble>, radius: number): MarbleSprites {
  const sizes = kept.get(painted) ?? new Map<number, MarbleSprites>();
  const sprites = sizes.get(radius) ?? new MarbleSprites(new MarbleShader(painted, radius));
  // The first key is then the one that has gone longest unused.
  sizes.delete(radius);
  kept.set(painted, sizes.set(radius, sprites));
  if (sizes.size > MOST_SIZES) sizes.delete(sizes.keys().next().value!);
  return sprites;
}
