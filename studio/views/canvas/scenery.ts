// The sky and the hills. They are laid out in pixels from the bottom left, so a resize uncovers more of them.
import type { Scheme } from '../../engine/level/document';
import type { Size } from '../../engine/maths/geometry';
import { WEAVES, type Outfit, type Palette } from '../palette';
import { fillGrain } from './grain';
import {
  across,
  box,
  faded,
  fill,
  halo,
  MOST_DETAILED,
  noise,
  oval,
  reachOf,
  trace,
  verticalBlend,
  type Pen,
} from './pen';

const STAR_CELL = 52;

function paintStars(pen: Pen, { h }: Size, { sun }: Palette): void {
  const reach = reachOf(pen, 4);
  if (reach.w > MOST_DETAILED) return;
  const bottom = Math.min(h * 0.6, reach.y + reach.h);
  across(reach, STAR_CELL, (_x, column) => {
    for (let row = Math.floor(reach.y / STAR_CELL); row * STAR_CELL < bottom; row++) {
      const seed = column * 7.3 + row * 91.7;
      const [x, y] = [(column + noise(seed)) * STAR_CELL, (row + noise(seed + 1)) * STAR_CELL];
      const r = 0.45 + noise(seed + 2) ** 4 * 0.9;
      faded(pen, (1 - y / (h * 0.62)) * (0.25 + r * 0.5), () => {
        fill(oval(pen, x, y, r), sun);
        if (r < 1.2) return;
        fill(oval(pen, x, y, 4, 0.35), sun);
        fill(oval(pen, x, y, 0.35, 4), sun);
      });
    }
  });
}

function paintSun(pen: Pen, { w, h }: Size, { sun }: Palette, isNight: boolean): void {
  const [x, y] = isNight ? [w * 0.8, h * 0.19] : [w * 0.72, h * 0.56];
  const r = isNight ? 21 : 50;
  faded(pen, isNight ? 0.2 : 0.9, () => halo(pen, x, y, r * 6, sun));
  for (const ring of [1.5, 2.2])
    faded(pen, isNight ? 0.025 : 0.16, () => fill(oval(pen, x, y, r * ring), sun));
  faded(pen, 0.92, () => {
    if (isNight) {
      oval(pen, x - 11, y - 6, r * 0.9).rect(0, 0, w, h);
      pen.clip('evenodd');
    }
    fill(oval(pen, x, y, r), sun);
  });
}

function paintClouds(pen: Pen, { h }: Size, { cloud }: Palette, opacity: number): void {
  across(reachOf(pen, 240), 210, (_x, index) => {
    if (index < 0) return;
    const x = (index + noise(index) * 0.5) * 210 - 70;
    const y = h * (0.12 + ((index * 0.618 + 0.3) % 1) * 0.38);
    const size = 0.7 + noise(index + 9) * 0.7;
    pen.beginPath();
    [9, 17, 26, 18, 12, 7].forEach((r, puff) => {
      const middle = x + puff * 23 * size;
      pen.arc(middle, y, r * size * (0.9 + noise(index + puff) * 0.4) + 4, Math.PI, 0);
    });
    // It thins out below, so that it is never taken for a platform.
    faded(pen, opacity, () =>
      fill(pen, verticalBlend(pen, y - 32 * size, y, [cloud, cloud + '99', cloud + '00'])),
    );
  });
}

function paintMountains(
  pen: Pen,
  { w, h }: Size,
  { palette, grain }: Outfit,
  range: number,
  tall: number,
): void {
  const pitch = 230 - range * 70;
  const { ridges, sky, sun } = palette;
  across(reachOf(pen, tall * 1.3), pitch, (_x, index) => {
    const seed = index + range * 40;
    const x = (index + noise(seed) * 0.6) * pitch;
    const rise = tall * (0.68 + noise(seed + 0.5) * 0.32);
    // Points are given as shares of the rise, across from the summit and down from it.
    const at = (...shares: number[]): number[] =>
      shares.map((share, axis) => (axis % 2 ? h - rise + share * rise : x + share * rise));
    const shoulder = 0.14 + noise(seed + 0.2) * 0.12;
    const sunnySide = [0, 0, shoulder, shoulder, shoulder + 0.09, shoulder + 0.02, 1.3, 1];
    fill(trace(pen, at(-1.3, 1, -0.4, 0.33, -0.31, 0.3, ...sunnySide)), ridges[range]);
    fillGrain(pen, grain, WEAVES.ridges[range], noise(seed));
    trace(pen, at(...sunnySide, 0.3, 1, 0.02, 0.5, 0.09, 0.33, -0.03, 0.17));
    fill(pen, verticalBlend(pen, h - rise, h - rise * 0.3, [sun + (range ? '10' : '1c'), sun + '00']));
  });
  fill(
    box(pen, 0, h - tall, w, tall),
    verticalBlend(pen, h - tall * 0.75, h, [sky[3] + '00', sky[3] + '70']),
  );
}

function paintWoods(pen: Pen, { h }: Size, { palette, grain }: Outfit, range: number, tall: number): void {
  const colour = palette.ridges[range];
  const crest = (x: number): number =>
    h - tall * (0.72 + 0.2 * Math.sin(x / 150 + range * 2.4) + 0.08 * Math.sin(x / 57 + range));
  const reach = reachOf(pen, 20);
  const hill = [reach.x, h];
  across(reach, 10, (x) => hill.push(x, crest(x)));
  fill(trace(pen, [...hill, reach.x + reach.w, h]), colour);
  fillGrain(pen, grain, WEAVES.ridges[range]);
  if (reach.w > MOST_DETAILED) return;
  across(reach, 3 + range * 2, (x) => {
    if (noise(x + range) > Math.sin(x / 66 + range * 4) * 0.8 + 0.1) return;
    const size = (range - 0.6) * (1.7 + noise(x) * 1.5);
    const side = [0, -5, 0.9, -3, 0.45, -3, 1.3, -1.5, 0.7, -1.5, 1.6, 0.2, 0, 1];
    const pine = (way: number): number[] =>
      side.map((offset, axis) => (axis % 2 ? crest(x) + offset * size : x + offset * size * way * 0.85));
    fill(trace(pen, [...pine(1), ...pine(-1)]), colour);
  });
}

export function paintScenery(pen: Pen, size: Size, scheme: Scheme, outfit: Outfit): void {
  const { palette, grain } = outfit;
  const isNight = scheme === 'dark';
  const tall = Math.min(size.h * 0.5, 380);
  fill(box(pen, 0, 0, size.w, size.h), verticalBlend(pen, 0, size.h - tall * 0.45, palette.sky));
  fillGrain(pen, grain, WEAVES.sky);
  if (isNight) paintStars(pen, size, palette);
  paintSun(pen, size, palette, isNight);
  paintClouds(pen, size, palette, isNight ? 0.2 : 0.7);
  paintMountains(pen, size, outfit, 0, tall);
  paintMountains(pen, size, outfit, 1, tall * 0.68);
  paintWoods(pen, size, outfit, 2, tall * 0.4);
  paintWoods(pen, size, outfit, 3, tall * 0.2);
}
