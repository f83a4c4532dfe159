import { scaleAlpha, type Raster } from './raster';

/** What a layer lets through as a mask: where it paints, or for an opaque one, how far along its colours it is. */
export function stencilOf({ pixels, levels }: Raster, byLevel: boolean, invert: boolean): Uint8Array {
  const shares = new Uint8Array(pixels.length);
  const flip = invert ? 255 : 0;
  if (byLevel && levels) for (let at = 0; at < shares.length; at++) shares[at] = (levels[at] >> 8) ^ flip;
  else for (let at = 0; at < shares.length; at++) shares[at] = (pixels[at] >>> 24) ^ flip;
  return shares;
}

/** A copy with only `shares`, out of 255, of each pixel. */
export function through(raster: Raster, shares: Uint8Array): Raster {
  const [pixels, levels] = [raster.pixels.slice(), raster.levels?.slice()];
  for (let at = 0; at < shares.length; at++) pixels[at] = scaleAlpha(pixels[at], shares[at]);
  if (levels)
    for (let at = 0; at < shares.length; at++)
      levels[at] = (levels[at] * (shares[at] + (shares[at] >> 7))) >> 8;
  return { pixels, levels, isOpaque: false };
}
