import type { Quarter } from '../../../engine/level/document';
import { frameSize, toFrame } from '../../../engine/level/frame';
import type { Rect, Size } from '../../../engine/maths/geometry';
import {
  BACK_WALL,
  DEADLY_FLOOR,
  LAVA_TILE,
  LAVA_WAVES,
  SIDE_WALLS,
  SOLID_FLOOR,
  VERGE,
  VERGE_TILE,
} from '../models/box-models';
import { HILLS } from '../models/land-models';
import { SET_WIDTH } from '../models/paper';
import { BOUGHS, CLOUD, MOON, STARS, SUN_DISC } from '../models/sky-models';
import { DEPTH } from '../projection';
import { easeOut, placeIn, progress, stageOf, type Moment, type Place } from './moment';

const DUSK_SECONDS = 0.35;
const SET_CHANGE_SECONDS = 0.6;

/** Across and up, as shares of the window; then depth and size. */
const CLOUDS = [
  [0.17, 0.74, -132, 1.05],
  [0.45, 0.83, -150, 0.7],
  [0.66, 0.62, -152, 0.6],
  [0.9, 0.7, -126, 0.9],
];

/** The box, its floor and its scenery, all standing on whichever side is down. */
export class Theatre {
  /** From 0, day, to 1. */
  night = 0;
  isBusy = false;
  private dusk: { from: number; to: number; since: number } | undefined;
  private set: { down: Quarter; since: number } | undefined;

  arrange(moment: Moment): void {
    const { pool, scene, snapshot, seconds, down, calm } = moment;
    const to = snapshot.scheme === 'dark' ? 1 : 0;
    if (this.dusk?.to !== to) this.dusk = { from: this.night, to, since: this.dusk ? seconds : -Infinity };
    if (this.set?.down !== down) this.set = { down, since: this.set ? seconds : -Infinity };
    const dusk = progress(seconds, this.dusk.since, DUSK_SECONDS);
    const raised = calm ? 1 : progress(seconds, this.set.since, SET_CHANGE_SECONDS);
    this.night = this.dusk.from + (to - this.dusk.from) * easeOut(dusk);
    this.isBusy = dusk < 1 || raised < 1;

    const frame = frameSize(snapshot.window, down);
    const corner = placeIn({ x: 0, y: 0, ...snapshot.window }, down).move(0, -frame.h);
    const stretched = corner.fork().resize(frame.w, frame.h, 1);
    pool.put(BACK_WALL, stretched);
    pool.put(SIDE_WALLS, stretched);
    pool.put(scene.floor === 'deadly' ? DEADLY_FLOOR : SOLID_FLOOR, corner.fork().resize(frame.w, 1, 1));
    const [tile, pitch] = scene.floor === 'deadly' ? [LAVA_WAVES, LAVA_TILE] : [VERGE, VERGE_TILE];
    const stage = toFrame(stageOf(moment), snapshot.window, down);
    // A tile slides by up to a wave, so the row starts early and ends late.
    for (let x = -pitch / 4; x < frame.w + pitch / 4; x += pitch)
      if (x + pitch > stage.x && x < stage.x + stage.w) pool.put(tile, corner.fork().move(x, 0));
    this.dress(moment, corner, frame, stage, easeOut(raised));
  }

  /** After a turn the hills rise from the new floor, and what hangs is let down from the new top. */
  private dress(moment: Moment, corner: Place, frame: Size, stage: Rect, raised: number): void {
    const { pool, scene, snapshot, screen, down, clock, calm } = moment;
    // A world that scrolls is dressed as a row of screens.
    const { w, h } = scene.scroll ? frameSize(scene.scroll, down) : frame;
    // The eye looks down, so depth alone lifts the far scenery by about 100 px.
    const scale = Math.max(w / SET_WIDTH, Math.min(Math.sqrt(w * h) / 750, Math.max(h / 4, h - 100) / 440));
    const at = (x: number, y: number, z = 0): Place => corner.fork().move(x, y, z);
    /** Where each copy of something so wide begins, of those that are on the stage. */
    const row = (first: number, width: number): number[] =>
      Array.from(
        { length: Math.ceil((frame.w - first) / width) },
        (_, index) => first + index * width,
      ).filter((x) => x + width > stage.x && x < stage.x + stage.w);
    const set = SET_WIDTH * scale;
    for (const x of row((w - set) / 2, set))
      pool.put(HILLS, at(x + set / 2, 0).resize(scale, scale * (0.2 + raised * 0.8), 1));
    BOUGHS.forEach((boughs, side) => pool.put(boughs, at(side * frame.w, frame.h).resize(scale, scale, 1)));
    const hang = (x: number, y: number, z: number, lowered: number, size: number): Place =>
      at(x, y + (1 - lowered) * (frame.h * 1.2 - y), z).resize(size * scale, size * scale, 1);
    pool.keep(STARS);
    const stageFoot = frame.h - stage.y - stage.h;
    for (let foot = Math.max(0, Math.floor(stageFoot / h)) * h; foot < frame.h - stage.y; foot += h)
      for (const left of row(0, w))
        CLOUDS.forEach(([across, up, z, size], index) => {
          const sway = Math.sin(clock * 0.4 + index * 2) * 7;
          const y = foot + up * h;
          if (y < frame.h && (index % 2 === 0 || w > 500 * scale))
            pool.put(CLOUD, hang(left + across * w + sway, y, z, raised, size));
        });
    if (this.night > 0)
      for (const x of row((w - set) / 2, set))
        pool.put(STARS, at(x + set / 2, frame.h).resize(scale, scale, 1), { opacity: this.night });
    // The sun and the moon are far away, so they keep up with a following camera.
    const seen = screen ? toFrame(screen, snapshot.window, down) : { x: 0, y: frame.h - h };
    for (const [lamp, share] of [
      [SUN_DISC, 1 - this.night],
      [MOON, this.night],
    ] as const) {
      pool.keep(lamp);
      const lowered = calm ? Math.round(share) : share * raised;
      if (lowered > 0)
        pool.put(lamp, hang(seen.x + w * 0.76, frame.h - seen.y - h * 0.24, 8 - DEPTH.box, lowered, 1));
    }
  }
}
