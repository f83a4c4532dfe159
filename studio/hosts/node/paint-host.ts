import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import type { PaintHost } from '../../engine/theme/paint/host';
import { damagedImage, imageBytes } from '../embedded-image';
import { createOutliner, FONT_SUBSETS } from '../font';

const require = createRequire(import.meta.url);

/** Loaded on first use: it is slow to start, and levels never need it. */
export const skia = (): typeof import('@napi-rs/canvas') => require('@napi-rs/canvas');

async function readSubset(subset: string): Promise<ArrayBuffer> {
  const file = await readFile(require.resolve(`@fontsource/inter/files/inter-${subset}-600-normal.woff`));
  return new Uint8Array(file).buffer;
}

/** A square of pixels as a data URL. */
export function webpAddress(pixels: Uint8ClampedArray, side: number): string {
  const canvas = skia().createCanvas(side, side);
  canvas.getContext('2d').putImageData(new (skia().ImageData)(pixels, side, side), 0, 0);
  return `data:image/webp;base64,${canvas.encodeSync('webp', 82).toString('base64')}`;
}

const SMALLEST_KEPT = 640;

/** Mapping fresh memory for a canvas takes longer than most layers take to draw. */
let lastPen: import('@napi-rs/canvas').SKRSContext2D | undefined;

export const nodePaintHost: PaintHost = {
  blank(size) {
    if (size < SMALLEST_KEPT) return skia().createCanvas(size, size).getContext('2d');
    if (lastPen?.canvas.width === size) lastPen.reset();
    else lastPen = skia().createCanvas(size, size).getContext('2d');
    return lastPen;
  },
  async decodeImage(src) {
    const bytes = Buffer.from(imageBytes(src));
    return skia()
      .loadImage(bytes)
      .catch(() => Promise.reject(damagedImage()));
  },
  // Imported here, as it would be a fifth of every command's start.
  loadFont: async () =>
    createOutliner((await import('opentype.js')).default, await Promise.all(FONT_SUBSETS.map(readSubset))),
  breathe: () => setImmediate(),
};
