// A material's pattern without its colour, so that it can be laid over any other.
import type { Color } from '../../engine/maths/color';
import type { Pixels } from '../../engine/theme/paint/painter';

/** Out of 128: the spread of light and dark that every material is brought toward, and the furthest from even. */
const SPREAD = 21;
const FURTHEST = 84;
const MOST_GAIN = 2.2;
/** How far a speck may lean to red, which is for hazards. */
const MOST_HEAT = 26;
/** A channel with less room than this, toward black or white, would turn a slight change into a great one. */
const LEAST_ROOM = 36;
/** In bytes. A prime number of pixels, so that the samples fall in step with no pattern. */
const STRIDE = 4 * 7;

const lumaOf = (red: number, green: number, blue: number): number => red * 0.3 + green * 0.59 + blue * 0.11;

export function meanOf(pixels: Pixels): Color {
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (let at = 0; at < pixels.length; at += STRIDE, count++) {
    red += pixels[at];
    green += pixels[at + 1];
    blue += pixels[at + 2];
  }
  return [red / count, green / count, blue / count, 1];
}

/** For each byte, the hard light that turns a channel's mean into it, from -128 to 128. */
const leansFrom = (mean: number): Float32Array =>
  new Float32Array(256).map(
    (_, byte) => (128 * (byte - mean)) / Math.max(LEAST_ROOM, byte > mean ? 255 - mean : mean),
  );

/** Mid-grey where the picture has its mean colour. */
export function grainOf(pixels: Pixels, mean: Color): Pixels {
  const [reds, greens, blues] = mean.map(leansFrom);
  let squares = 0;
  for (let at = 0; at < pixels.length; at += STRIDE)
    squares += lumaOf(reds[pixels[at]], greens[pixels[at + 1]], blues[pixels[at + 2]]) ** 2;
  const gain = Math.min(MOST_GAIN, SPREAD / Math.sqrt((squares * STRIDE) / pixels.length));
  const hueGain = Math.min(1.2, gain * 1.8);

  const grain = new Uint8ClampedArray(pixels.length).fill(255);
  for (let at = 0; at < pixels.length; at += 4) {
    const red = reds[pixels[at]];
    const green = greens[pixels[at + 1]];
    const blue = blues[pixels[at + 2]];
    const luma = lumaOf(red, green, blue);
    const light = 128 + (luma * gain) / Math.sqrt(1 + ((luma * gain) / FURTHEST) ** 2);
    // What mostly differs in light keeps no hue: on another ground, that would come out as a stain.
    const tint = Math.max(red, green, blue) - Math.min(red, green, blue);
    const hue = Math.min(
      (hueGain * tint) / (tint + Math.abs(luma) * 0.7 + 1),
      MOST_HEAT / Math.max(1, red - green),
    );
    grain[at] = light + (red - luma) * hue;
    grain[at + 1] = light + (green - luma) * hue;
    grain[at + 2] = light + (blue - luma) * hue;
  }
  return grain;
}
