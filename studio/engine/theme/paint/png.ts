// PNG files, written from the numbers themselves: a canvas would round them through its own colour handling.
import { encode } from 'fast-png';
import type { Maps } from './painter';

/** Row by row: one number for each pixel of a grey image, and four for each of a coloured one. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray | Uint16Array;
}

/** A height map is mid-grey at 0, and black and white at 32 px below and above. */
const HEIGHT_STEPS_PER_PX = 1024;

export const heightLevels = (height: Float32Array): Uint16Array =>
  new Uint16Array(height.length).map((_, at) =>
    Math.max(0, Math.min(0xffff, Math.round(0x8000 + height[at] * HEIGHT_STEPS_PER_PX))),
  );

export const bitmapOf = (map: Maps[keyof Maps], size: number): Bitmap => ({
  width: size,
  height: size,
  data: map instanceof Float32Array ? heightLevels(map) : map,
});

export const encodePng = ({ width, height, data }: Bitmap): Uint8Array =>
  encode({
    width,
    height,
    data,
    channels: data.length / width / height,
    depth: data instanceof Uint16Array ? 16 : 8,
  });
