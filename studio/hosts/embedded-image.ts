import { imageMeta } from 'image-meta';
import { LIMITS } from '../engine/document/limits';

export const damagedImage = (): Error => new Error('its image is damaged, or is not a PNG, JPEG or WebP');

/** Those of a base 64 `data:` address. */
export function bytesOf(address: string): Uint8Array<ArrayBuffer> {
  const text = atob(address.slice(address.indexOf(',') + 1));
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

function read(src: string): { bytes: Uint8Array<ArrayBuffer>; width: number; height: number } {
  try {
    const bytes = bytesOf(src);
    const { type = '', width, height } = imageMeta(bytes);
    if (['png', 'jpg', 'webp'].includes(type) && width && height) return { bytes, width, height };
  } catch {
    // Reported below.
  }
  throw damagedImage();
}

/** Throws before a decoder sees anything but a PNG, JPEG or WebP of a size that it can hold. */
export function imageBytes(src: string): Uint8Array<ArrayBuffer> {
  const { bytes, width, height } = read(src);
  if (Math.max(width, height) > LIMITS.texturePx)
    throw new Error(`its image is ${width} × ${height}, past the limit of 4,096 px a side`);
  return bytes;
}
