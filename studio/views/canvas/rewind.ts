import type { Size } from '../../engine/maths/geometry';
import type { Moment } from './moment';
import { box, fill, noise, trace } from './pen';

/** A tape running backward: a blue cast, tracking bars and the sign for it. The pen stands upright. */
export function paintRewind({ pen, palette, clock }: Moment, { w, h }: Size): void {
  fill(box(pen, 0, 0, w, h), '#3c6ee62c');
  for (let bar = 0; bar < 5; bar++)
    fill(box(pen, 0, ((clock * 0.12 + noise(bar)) % 1) * h, w, 2 + noise(bar + 7) * 16), '#ffffff14');
  for (const x of [w / 2 - 17, w / 2]) fill(trace(pen, [x, 34, x + 17, 23, x + 17, 45]), palette.line + 'dd');
}
