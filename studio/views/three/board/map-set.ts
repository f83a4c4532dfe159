import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, SRGBColorSpace } from 'three';
import type { Recipe } from '../../../engine/theme/recipe';
import { SOLID_MAPS, type Painted } from '../../board-view';

type Name = (typeof SOLID_MAPS)[number];

/** One texel, for a map that was not painted. */
const PLAIN: Record<Name, (recipe: Recipe) => number[]> = {
  color: ({ base }) => [...base[0].slice(0, 3), 255],
  normal: () => [128, 128, 255, 255],
  emissive: () => [0, 0, 0, 255],
  roughness: ({ material }) => [material.roughness * 255],
  metalness: ({ material }) => [material.metalness * 255],
};

function textureFor(name: Name, anisotropy: number): DataTexture {
  const texture = new DataTexture();
  if (name === 'roughness' || name === 'metalness') texture.format = RedFormat;
  if (name === 'color' || name === 'emissive') texture.colorSpace = SRGBColorSpace;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.magFilter = LinearFilter;
  return Object.assign(texture, { generateMipmaps: true, anisotropy });
}

/** A recipe's maps on the GPU. Each recipe reuses the same five textures, whose v runs down from the top row. */
export class MapSet {
  readonly textures: Record<Name, DataTexture>;

  constructor(anisotropy: number) {
    const entries = SOLID_MAPS.map((name) => [name, textureFor(name, anisotropy)]);
    this.textures = Object.fromEntries(entries) as Record<Name, DataTexture>;
  }

  load({ recipe, size, maps }: Painted<Recipe>): void {
    for (const name of SOLID_MAPS) {
      const [texture, data] = [this.textures[name], maps[name]];
      if (data === texture.image.data) continue;
      const side = data ? size : 1;
      // A texture's storage has a fixed size.
      if (side !== texture.image.width) texture.dispose();
      texture.image = { data: data ?? Uint8Array.from(PLAIN[name](recipe)), width: side, height: side };
      texture.needsUpdate = true;
    }
  }

  dispose(): void {
    for (const texture of Object.values(this.textures)) texture.dispose();
  }
}
