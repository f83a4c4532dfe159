// Swatches as JSON, for a playable file: with its pictures in it, that needs no painter and no worker.
import type { Scheme } from '../../engine/level/document';
import { newSheet } from '../canvas/pen';
import { sideOf, type Swatch, type Swatches } from './swatch';

type PackedSwatch = Omit<Swatch, 'pixels'> & { image: string };

/** With no `dark`, the theme ignores the night. */
export type PackedSwatches = Pick<Record<Scheme, PackedSwatch>, 'light'> & { dark?: PackedSwatch };

function pack(swatch: Swatch): PackedSwatch {
  const { pixels, ...rest } = swatch;
  const pen = newSheet(sideOf(swatch), sideOf(swatch));
  pen.putImageData(new ImageData(pixels, sideOf(swatch)), 0, 0);
  return { ...rest, image: pen.canvas.toDataURL('image/jpeg', 0.9) };
}

async function unpack({ image: src, ...rest }: PackedSwatch): Promise<Swatch> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const pen = newSheet(image.width, image.width);
  pen.drawImage(image, 0, 0);
  return { ...rest, pixels: pen.getImageData(0, 0, image.width, image.width).data };
}

export const packSwatches = ({ light, dark }: Swatches): PackedSwatches => ({
  light: pack(light),
  dark: dark === light ? undefined : pack(dark),
});

export async function unpackSwatches(packed: PackedSwatches): Promise<Swatches> {
  const light = await unpack(packed.light);
  return { light, dark: packed.dark ? await unpack(packed.dark) : light };
}
