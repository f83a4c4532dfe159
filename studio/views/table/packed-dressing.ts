// A 2D dressing as JSON, for a playable file: with its pictures in it, that needs no painter and no worker.
import type { Marble, Recipe, Theme } from '../../engine/theme/recipe';
import type { Dressing, Painted } from '../board-view';
import { packPixels, unpackPixels, type PixelPacker } from '../dress/packed';

interface Packed<Of extends Recipe> {
  recipe: Of;
  size: number;
  image: string;
}

export interface PackedDressing {
  theme: Packed<Theme>;
  black: Packed<Marble>;
  white: Packed<Marble>;
}

const pack = <Of extends Recipe>({ recipe, size, maps }: Painted<Of>, packer: PixelPacker): Packed<Of> => ({
  recipe: { ...recipe, layers: [] },
  size,
  image: packer(maps.picture!, size),
});

const unpack = async <Of extends Recipe>({ image, ...rest }: Packed<Of>): Promise<Painted<Of>> => ({
  ...rest,
  maps: { picture: await unpackPixels(image) },
});

export const packDressing = (
  { theme, skin }: Dressing,
  packer: PixelPacker = packPixels,
): PackedDressing => ({
  theme: pack(theme, packer),
  black: pack(skin.black, packer),
  white: pack(skin.white, packer),
});

export const unpackDressing = async ({ theme, black, white }: PackedDressing): Promise<Dressing> => ({
  theme: await unpack(theme),
  skin: { black: await unpack(black), white: await unpack(white) },
});
