import type { ThemeOptions } from './theme-canvas';

/** What is used of `import * as THREE from 'three'`. It is the caller's, so that a page has only one. */
export interface Three<Material> {
  MeshPhysicalMaterial: new (...parameters: never[]) => Material;
  DataTexture: new (data: Uint8Array<ArrayBuffer>, width: number, height: number) => { dispose(): void };
}

// three's constants have not changed since r152, and naming them here lets a bundler drop the rest of it.
const SAMPLING = {
  wrapS: 1000, // RepeatWrapping
  wrapT: 1000,
  magFilter: 1006, // LinearFilter
  minFilter: 1008, // LinearMipmapLinearFilter
  generateMipmaps: true,
  anisotropy: 8,
  // The top row comes first, as an image's does.
  flipY: true,
  needsUpdate: true,
};

/** three reads roughness from green and metalness from blue. */
function packed(roughness: Uint8Array, metalness: Uint8Array): Uint8Array<ArrayBuffer> {
  const pixels = new Uint8Array(roughness.length * 4).fill(255);
  for (let at = 0; at < roughness.length; at++) {
    pixels[at * 4 + 1] = roughness[at];
    pixels[at * 4 + 2] = metalness[at];
  }
  return pixels;
}

/** A `MeshPhysicalMaterial` with a theme's maps, which tile. Disposing of it disposes of them. */
export async function themeMaterial<
  Material extends { addEventListener(type: 'dispose', listener: () => void): void },
>(three: Three<Material>, theme: string | object, options: ThemeOptions = {}): Promise<Material> {
  if (!three?.MeshPhysicalMaterial || !three.DataTexture)
    throw new TypeError('Pass three first, as in themeMaterial(THREE, "wood").');
  const { paintTheme } = await import('./paint-theme');
  const names = ['color', 'normal', 'emissive', 'roughness', 'metalness'] as const;
  const { size, maps, finish } = await paintTheme(theme, options, names);
  const texture = ({ buffer }: { buffer: ArrayBuffer }, colorSpace = ''): { dispose(): void } =>
    Object.assign(new three.DataTexture(new Uint8Array(buffer), size, size), SAMPLING, { colorSpace });
  const surface = texture(packed(maps.roughness, maps.metalness));
  const textures = {
    map: texture(maps.color, 'srgb'),
    emissiveMap: texture(maps.emissive, 'srgb'),
    normalMap: texture(maps.normal),
    roughnessMap: surface,
    metalnessMap: surface,
  };
  const material = new three.MeshPhysicalMaterial({
    ...textures,
    // Each map multiplies its factor.
    ...{ roughness: 1, metalness: 1, emissive: 0xffffff },
    clearcoat: finish.clearcoat,
    clearcoatRoughness: 0.05,
    iridescence: finish.iridescence,
  } as never);
  material.addEventListener('dispose', () => Object.values(textures).forEach((each) => each.dispose()));
  return material;
}
