// PNG files, written from the numbers themselves: a canvas would round them through its own colour handling.
import { encode } from 'fast-png';
import type { Maps } from '../../engine/theme/paint/painter';

/** Row by row: one number for each pixel of a grey image, and four for each of a coloured one. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray | Uint16Array;
}

/** A height map is mid-grey at 0, and black and white at 32 px below and above. */
const HEIGHT_STEPS_PER_PX = 1024;

const heightLevels = (height: Float32Array): Uint16Array =>
  new Uint16Array(height.length).map((_, at) =>
    Math.max(0, Math.min(0xffff, Math.round(0x8000 + height[at] * HEIGHT_STEPS_PER_PX))),
  );

export const bitmapOf = (map: Maps[keyof Maps], size: number): Bitmap => ({
  width: size,
  height: size,
  data: map instanceof Float32Array ? heightLevels(map) : map,
});

/** They are all of one size and kind. */
export function sideBySide(bitmaps: readonly Bitmap[]): Bitmap {
  const [{ width, height, data: first }] = bitmaps;
  if (bitmaps.length === 1) return bitmaps[0];
  const data = new (first instanceof Uint16Array ? Uint16Array : Uint8Array)(first.length * bitmaps.length);
  const row = first.length / height;
  for (let y = 0; y < height; y++)
    bitmaps.forEach((each, at) =>
      data.set(each.data.subarray(y * row, (y + 1) * row), (y * bitmaps.length + at) * row),
    );
  return { width: width * bitmaps.length, height, data };
}

export const encodePng = ({ width, height, data }: Bitmap): Uint8Array =>
  encode({
    width,
    height,
    data,
    channels: data.length / width / height,
    depth: data instanceof Uint16Array ? 16 : 8,
  });

export const pngAddress = (bitmap: Bitmap): string =>
  `data:image/png;base64,${Buffer.from(encodePng(bitmap)).toString('base64')}`;
