// The rim is cut from the same slab as the field, and stained in the palette's colours.
import type { Color } from '../../engine/maths/color';

const SAMPLES = 997;
/** How far, out of 255, a stain may miss its colour so as to show more grain. */
const SLACK = 12;

/** Estimated from an even scatter of the pixels. */
export function meanColor(pixels: Uint8ClampedArray): Color {
  const sum = [0, 0, 0];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const at = 4 * Math.floor(((sample * 0.6180339887) % 1) * (pixels.length / 4));
    for (let channel = 0; channel < 3; channel++) sum[channel] += pixels[at + channel];
  }
  return [sum[0] / SAMPLES, sum[1] / SAMPLES, sum[2] / SAMPLES, 1];
}

/** A translucent colour that, over greys whose mean is `under`, gives `wanted` with up to `grain` of its detail. */
export function stainFor(wanted: Color, under: number, grain: number): Color {
  let share = grain;
  for (const to of wanted.slice(0, 3))
    share = Math.min(share, (to + SLACK) / (under + 1), (255 + SLACK - to) / (256 - under));
  const solve = (channel: number): number => (wanted[channel] - share * under) / (1 - share);
  return [solve(0), solve(1), solve(2), 1 - share];
}
