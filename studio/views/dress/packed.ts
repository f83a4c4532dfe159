// Swatches as JSON, for a playable file: with its pictures in it, that needs no painter and no worker.
import type { Scheme } from '../../engine/level/document';
import { newSheet } from '../canvas/pen';
import { sideOf, type Swatch, type Swatches } from './swatch';

type PackedSwatch = Omit<Swatch, 'pixels'> & { image: string };

/** With no `dark`, the theme ignores the night. */
export type PackedSwatches = Pick<Record<Scheme, PackedSwatch>, 'light'> & { dark?: PackedSwatch };

/** Gives a square of pixels as a data URL. */
export type PixelPacker = (pixels: Swatch['pixels'], side: number) => string;

export function packPixels(pixels: Swatch['pixels'], side: number): string {
  const pen = newSheet(side, side);
  pen.putImageData(new ImageData(pixels, side), 0, 0);
  const webp = pen.canvas.toDataURL('image/webp', 0.82);
  // A browser that cannot write it gives a PNG, several times the size.
  return webp.startsWith('data:image/webp') ? webp : pen.canvas.toDataURL('image/jpeg', 0.9);
}

export async function unpackPixels(src: string): Promise<Swatch['pixels']> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const pen = newSheet(image.width, image.width);
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.width).data;
}

function pack(swatch: Swatch, packer: PixelPacker): PackedSwatch {
  const { pixels, ...rest } = swatch;
  return { ...rest, image: packer(pixels, sideOf(swatch)) };
}

const unpack = async ({ image, ...rest }: PackedSwatch): Promise<Swatch> => ({
  ...rest,
  pixels: await unpackPixels(image),
});

export const packSwatches = (
  { light, dark }: Swatches,
  packer: PixelPacker = packPixels,
): PackedSwatches => ({
  light: pack(light, packer),
  dark: dark === light ? undefined : pack(dark, packer),
});

export async function unpackSwatches(packed: PackedSwatches): Promise<Swatches> {
  const light = await unpack(packed.light);
  return { light, dark: packed.dark ? await unpack(packed.dark) : light };
}
