import { encodePng, type Bitmap } from '../../engine/theme/paint/png';

export { bitmapOf, encodePng, type Bitmap } from '../../engine/theme/paint/png';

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

export const pngAddress = (bitmap: Bitmap): string =>
  `data:image/png;base64,${Buffer.from(encodePng(bitmap)).toString('base64')}`;
