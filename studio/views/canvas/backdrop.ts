import type { Floor, Quarter, Scheme } from '../../engine/level/document';
import type { Size } from '../../engine/maths/geometry';
import type { Outfit } from '../palette';
import { paintGround, paintLavaGlow } from './floor';
import { faded, newSheet, standIn, type Pen } from './pen';
import { paintScenery } from './scenery';

const FADE_SECONDS = 0.4;

interface Setting {
  window: Size;
  scheme: Scheme;
  down: Quarter;
  floor: Floor;
}

function paintSheet(
  { width, height }: HTMLCanvasElement,
  setting: Setting,
  outfit: Outfit,
): HTMLCanvasElement {
  const { window: world, scheme, down, floor } = setting;
  const pen = newSheet(width, height);
  pen.scale(width / world.w, height / world.h);
  const size = standIn(pen, { x: 0, y: 0, ...world }, down);
  paintScenery(pen, size, scheme, outfit);
  if (floor === 'deadly') paintLavaGlow(pen, size, outfit.palette);
  else paintGround(pen, size, outfit);
  return pen.canvas;
}

/** All that lies behind the blocks: painted once, and cross-faded when the scheme, the quarter or the theme changes. */
export class Backdrop {
  private key = '';
  private mood = '';
  private outfit: Outfit | undefined;
  private sheet: HTMLCanvasElement | undefined;
  private leaving: HTMLCanvasElement | undefined;
  private changedAt = 0;

  get isFading(): boolean {
    return this.leaving !== undefined;
  }

  /** Covers the canvas. The pen must be in device pixels. */
  paint(pen: Pen, setting: Setting, outfit: Outfit, seconds: number): void {
    const { width, height } = pen.canvas;
    const key = JSON.stringify([setting, width, height]);
    const mood = setting.scheme + setting.down;
    const isRedressed = outfit !== this.outfit;
    this.outfit = outfit;
    if (mood !== this.mood || isRedressed)
      [this.mood, this.leaving, this.changedAt] = [mood, this.sheet, seconds];
    if (key !== this.key || isRedressed)
      [this.key, this.sheet] = [key, paintSheet(pen.canvas, setting, outfit)];
    pen.drawImage(this.sheet!, 0, 0);

    const left = 1 - (seconds - this.changedAt) / FADE_SECONDS;
    if (left <= 0 || left > 1) this.leaving = undefined;
    const { leaving } = this;
    if (leaving) faded(pen, left * left, () => pen.drawImage(leaving, 0, 0, width, height));
  }
}
