// One palette serves every frame, so a pixel that stays the same keeps its index, and is left out as transparent.
import { GIFEncoder, nearestColorIndex, quantize, type Palette } from 'gifenc';
import type { Size } from '../../../engine/maths/geometry';

/** The last index is for what has not changed. */
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;
/** Of each sample's pixels. It is odd, so that the same columns are not taken in every row. */
const SAMPLE_STRIDE = 3;
/** An ordered dither hides the bands in a sky. Unlike error diffusion, it stands still from frame to frame. */
const DITHER = [-3, 1, 3, -1];
/** A colour that has drifted less than this, summed over its channels, is not written again. */
const TOLERANCE = 9;

/** Pixels are RGBA. */
export interface Encoder {
  /** Every sample comes before the first frame. */
  sample(pixels: Uint8ClampedArray): void;
  frame(pixels: Uint8ClampedArray, size: Size, delayMs: number): void;
  finish(): Uint8Array<ArrayBuffer>;
}

/** Finds the nearest colour once for each cell of a cube with 64 to a side. */
function matcherFor(palette: Palette): (r: number, g: number, b: number) => number {
  const known = new Uint8Array(64 ** 3).fill(UNCHANGED);
  const cellOf = (channel: number): number => Math.max(0, Math.min(255, channel)) >> 2;
  return (r, g, b) => {
    const cell = (cellOf(r) << 12) | (cellOf(g) << 6) | cellOf(b);
    if (known[cell] === UNCHANGED) {
      const middle = [r, g, b].map((channel) => cellOf(channel) * 4 + 1.5);
      known[cell] = nearestColorIndex(palette, middle);
    }
    return known[cell];
  };
}

export function createEncoder(): Encoder {
  const gif = GIFEncoder();
  const samples: number[] = [];
  let match: ReturnType<typeof matcherFor>;
  /** The colours from which each pixel was last written, and the indexes that they gave. */
  let written: { pixels: Uint8ClampedArray; indexes: Uint8Array } | undefined;

  function choosePalette(): Palette {
    const palette = quantize(new Uint8Array(Uint32Array.from(samples.splice(0)).buffer), UNCHANGED);
    match = matcherFor(palette);
    return Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  }

  return {
    sample(pixels) {
      const colours = new Uint32Array(pixels.buffer);
      for (let at = 0; at < colours.length; at += SAMPLE_STRIDE) samples.push(colours[at]);
    },
    frame(pixels, { w, h }, delay) {
      const palette = written ? undefined : choosePalette();
      written ??= { pixels: pixels.slice(), indexes: new Uint8Array(w * h).fill(UNCHANGED) };
      const { pixels: before, indexes } = written;
      const changes = new Uint8Array(w * h).fill(UNCHANGED);
      for (let y = 0, at = 0; y < h; y++)
        for (let x = 0; x < w; x++, at++) {
          const i = at * 4;
          const r = pixels[i];
          const g = pixels[i + 1];
          const b = pixels[i + 2];
          const drift = Math.abs(r - before[i]) + Math.abs(g - before[i + 1]) + Math.abs(b - before[i + 2]);
          if (drift < TOLERANCE && !palette) continue;
          before[i] = r;
          before[i + 1] = g;
          before[i + 2] = b;
          const nudge = DITHER[(y & 1) * 2 + (x & 1)];
          const index = match(r + nudge, g + nudge, b + nudge);
          if (index !== indexes[at]) changes[at] = indexes[at] = index;
        }
      const overLast = { transparent: !palette, transparentIndex: UNCHANGED, dispose: KEEP_LAST_FRAME };
      gif.writeFrame(changes, w, h, { palette, delay, ...overLast });
    },
    finish() {
      gif.finish();
      return gif.bytes();
    },
  };
}
