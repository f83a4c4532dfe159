import type { Quarter } from '../../engine/level/document';
import type { Rect } from '../../engine/maths/geometry';
import type { Outfit } from '../palette';
import { grown, sightOf, wholeOf, within } from '../sight';
import type { Moment } from './moment';
import { faded, newSheet, standIn } from './pen';
import { paintScenery } from './scenery';

const FADE_SECONDS = 0.4;
/** Behind a following camera, the scenery passes at this share of the blocks' speed. */
const PARALLAX = 0.3;
/** In device pixels. In a pan, so much more is painted on each side, to last for many frames. */
const SPARE = 320;

/** The scenery: painted once, and cross-faded when the scheme, the quarter or the theme changes. */
export class Backdrop {
  private key = '';
  private mood = '';
  private outfit: Outfit | undefined;
  private sheet: HTMLCanvasElement | undefined;
  /** What the sheet holds of the whole scenery, in device pixels. */
  private painted = wholeOf({ w: 0, h: 0 });
  private leaving: { sheet: HTMLCanvasElement; at: Rect } | undefined;
  private changedAt = 0;
  /** Where the sheet last lay on the canvas, as shares of that. */
  private at = this.painted;

  get isFading(): boolean {
    return this.leaving !== undefined;
  }

  /** Covers the canvas. The pen must be in device pixels. */
  paint(moment: Moment, down: Quarter, outfit: Outfit): void {
    const { pen, scale, seconds, snapshot, calm } = moment;
    const { window: world, scheme } = snapshot;
    const { width, height } = pen.canvas;
    const { screen = wholeOf(world) } = moment;
    const sight = sightOf(moment);
    const lag = calm || moment.still ? 1 : 1 - PARALLAX;
    const size = { w: world.w - (world.w - screen.w) * lag, h: world.h - (world.h - screen.h) * lag };
    const whole = wholeOf({ w: Math.round(size.w * scale.x), h: Math.round(size.h * scale.y) });
    const x = Math.max(0, Math.min(Math.round((sight.x - screen.x * lag) * scale.x), whole.w - width));
    const y = Math.max(0, Math.min(Math.round((sight.y - screen.y * lag) * scale.y), whole.h - height));
    const wanted = { x, y, w: width, h: height };

    const key = JSON.stringify([size, scale]);
    const mood = scheme + down;
    const isRedressed = mood !== this.mood || outfit !== this.outfit;
    if (isRedressed)
      [this.leaving, this.changedAt] = [this.sheet && { sheet: this.sheet, at: this.at }, seconds];
    const held = within(wanted, this.painted);
    if (isRedressed || key !== this.key || held.w < width || held.h < height) {
      const bounds = wholeOf({ w: Math.max(whole.w, width), h: Math.max(whole.h, height) });
      const painted = within(grown(wanted, key === this.key ? SPARE : 0), bounds);
      const sheet = newSheet(painted.w, painted.h);
      sheet.setTransform(scale.x, 0, 0, scale.y, -painted.x, -painted.y);
      paintScenery(sheet, standIn(sheet, wholeOf(size), down), scheme, outfit);
      Object.assign(this, { key, mood, outfit, painted, sheet: sheet.canvas });
    }
    const { painted } = this;
    const [left, top] = [painted.x - x, painted.y - y];
    pen.drawImage(this.sheet!, left, top);
    this.at = { x: left / width, y: top / height, w: painted.w / width, h: painted.h / height };

    const share = 1 - (seconds - this.changedAt) / FADE_SECONDS;
    if (share <= 0 || share > 1) this.leaving = undefined;
    if (!this.leaving) return;
    const { sheet, at } = this.leaving;
    faded(pen, share * share, () =>
      pen.drawImage(sheet, at.x * width, at.y * height, at.w * width, at.h * height),
    );
  }
}
