// A 2D dressing as JSON, for a playable file: with its pictures in it, that needs no painter and no worker.
import type { Marble, Recipe, Theme } from '../../engine/theme/recipe';
import type { Dressing, Painted } from '../board-view';
import { packPixels, unpackPixels } from '../dress/packed';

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

const pack = <Of extends Recipe>({ recipe, size, maps }: Painted<Of>): Packed<Of> => ({
  recipe: { ...recipe, layers: [] },
  size,
  image: packPixels(maps.picture!, size),
});

const unpack = async <Of extends Recipe>({ image, ...rest }: Packed<Of>): Promise<Painted<Of>> => ({
  ...rest,
  maps: { picture: await unpackPixels(image) },
});

export const packDressing = ({ theme, skin }: Dressing): PackedDressing => ({
  theme: pack(theme),
  black: pack(skin.black),
  white: pack(skin.white),
});

export const unpackDressing = async ({ theme, black, white }: PackedDressing): Promise<Dressing> => ({
  theme: await unpack(theme),
  skin: { black: await unpack(black), white: await unpack(white) },
});
