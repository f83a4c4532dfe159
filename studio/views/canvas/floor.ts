// The floor is the window's very edge, so it is drawn as a narrow band that recedes behind the player's feet.
import type { Size } from '../../engine/maths/geometry';
import { WEAVES, type Outfit, type Palette } from '../palette';
import { fillGrain } from './grain';
import {
  across,
  box,
  faded,
  fill,
  MOST_DETAILED,
  noise,
  oval,
  reachOf,
  stroke,
  trace,
  verticalBlend,
  type Pen,
} from './pen';

export function paintGround(pen: Pen, { w, h }: Size, { palette: { solid }, grain }: Outfit): void {
  if (grain) {
    fill(box(pen, 0, h - 10, w, 10), solid.body);
    fillGrain(pen, grain, WEAVES.solid);
    fill(box(pen, 0, h - 10, w, 2), solid.top);
    return fill(box(pen, 0, h - 10, w, 0.8), solid.topLight);
  }
  const reach = reachOf(pen, 5);
  for (let x = 4; x < reach.x + reach.w && reach.w < MOST_DETAILED; x += 10 + noise(x) * 46) {
    if (x < reach.x) continue;
    const tall = 3 + noise(x + 1) * 4;
    const tuft = [x - 2, h - 5, x - 3.5, h - 5 - tall * 0.7, x - 0.5, h - 6, x, h - 6 - tall];
    fill(trace(pen, [...tuft, x + 1, h - 6, x + 4, h - 5 - tall * 0.6, x + 2.5, h - 5]), solid.top);
  }
  fill(box(pen, 0, h - 6, w, 6), solid.top);
  fill(box(pen, 0, h - 6, w, 1.2), solid.topLight);
  fill(box(pen, 0, h - 2, w, 2), solid.shade + '88');
}

/** The part of a deadly floor that never moves. */
export function paintLavaGlow(pen: Pen, { w, h }: Size, { lava }: Palette): void {
  const glow = ['00', '1c', '48', 'a0'].map((alpha) => lava.body + alpha);
  fill(box(pen, 0, h - 90, w, 90), verticalBlend(pen, h - 90, h, glow));
}

export function paintLava(pen: Pen, { w, h }: Size, { lava }: Palette, clock: number): void {
  const reach = reachOf(pen, 72);
  if (reach.w > MOST_DETAILED) return fill(box(pen, 0, h - 12, w, 12), lava.body);
  // Crests are sharp and troughs round, so that it reads as a danger without its colour.
  const wave = (height: number, drift: number): Pen => {
    const points = [reach.x, h + 9];
    across(reach, 36, (start) => {
      const x = start + ((clock * drift) % 36);
      for (const [step, dip] of [0, 3.2, 5, 5.6, 5, 3.2].entries())
        points.push(x + step * 6, h - height + dip + Math.sin(x / 70 + clock * 1.6) * 1.2);
    });
    return trace(pen, [...points, reach.x + reach.w, h + 9]);
  };
  faded(pen, 0.55, () => fill(wave(16, -9), lava.body));
  fill(wave(12, 14), lava.body);
  stroke(pen, lava.crest, 1.6);
  across(reach, 47, (x) => {
    const age = (clock * 0.4 + noise(x)) % 1;
    const drift = Math.sin(age * 6 + x) * 5 + noise(x + 1) * 30;
    fill(oval(pen, x + drift, h - 8 - age * 44, (1 - age) * 1.9), lava.crest);
  });
}
