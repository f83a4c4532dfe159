import { Color, SRGBColorSpace } from 'three';
import type { Paint } from '../../../engine/registry/look';
import type { Palette } from '../../palette';

/** A look's own paint, or a colour of the palette, which is picked for each scheme when the model is built. */
export type Coat = Paint | ((palette: Palette) => string);

export const paintOf = (pick: (palette: Palette) => string): Coat => pick;

export const blend = (from: string, to: string, share: number): string =>
  `#${new Color(from).lerp(new Color(to), share).getHexString()}`;

let swatch: OffscreenCanvasRenderingContext2D | null | undefined;

/** Linear red, green and blue, then alpha. three reads few of CSS's notations, so a canvas reads the rest. */
export function channelsOf(css: string): [number, number, number, number] {
  const isPlain = /^#([\da-f]{3}){1,2}$/i.test(css);
  if (!isPlain && typeof OffscreenCanvas !== 'undefined')
    swatch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (isPlain || !swatch) {
    const { r, g, b } = new Color(css);
    return [r, g, b, 1];
  }
  swatch.clearRect(0, 0, 1, 1);
  // A colour that the canvas cannot read leaves this one in place.
  swatch.fillStyle = '#808080';
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = Array.from(swatch.getImageData(0, 0, 1, 1).data, (byte) => byte / 255);
  const { r, g, b } = new Color().setRGB(red, green, blue, SRGBColorSpace);
  return [r, g, b, alpha];
}
