import { pow, type Color, type ExportKit, type Surface } from 'playproof/plugin';
import { colorOf, givesLight, grey, pack, type Channel } from '../surface/channels';
import { occlusionOf } from '../surface/occlusion';
import type { Material, Picture } from './gltf';
import { clamp } from './mesh';

const GREY: Color = [138, 133, 128, 1];

export function linear(byte: number): number {
  const share = byte / 255;
  return Math.min(1, share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4));
}

export interface Finish extends Partial<Pick<Material, 'roughness' | 'metalness' | 'isTwoSided'>> {
  opacity?: number;
  glow?: number;
}

/** Plain materials. Equal ones are one. */
export class Paints {
  private readonly mixed = new Map<string, Material>();

  constructor(private readonly parseColor: ExportKit['parseColor']) {}

  read(paint: string | Color): Color {
    return typeof paint === 'string' ? (this.parseColor(paint) ?? GREY) : paint;
  }

  of(paint: string | Color, finish: Finish = {}): Material {
    const { roughness = 0.6, metalness = 0, opacity = 1, glow = 0, isTwoSided } = finish;
    const [red, green, blue, alpha] = this.read(paint);
    const bytes = [red, green, blue].map(Math.round);
    const [r, g, b] = bytes.map(linear);
    const lit = clamp(glow, 0, 1);
    const material: Material = {
      name: `paint-${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`,
      color: [r, g, b, clamp(alpha * opacity, 0, 1)],
      roughness: clamp(roughness, 0, 1),
      metalness: clamp(metalness, 0, 1),
      light: lit > 0 ? [r * lit, g * lit, b * lit] : undefined,
      isTwoSided,
    };
    const key = JSON.stringify(material);
    if (!this.mixed.has(key)) this.mixed.set(key, material);
    return this.mixed.get(key)!;
  }
}

export interface Textured {
  material: Material;
  size: number;
  color: Uint8ClampedArray;
  height: Float32Array;
}

export async function textured(
  name: string,
  surface: Surface,
  size: number,
  encodePng: ExportKit['encodePng'],
): Promise<Textured> {
  const { color, normal, emissive, roughness, metalness, height } = await surface.paint(size, [
    'color',
    'normal',
    'emissive',
    'roughness',
    'metalness',
    'height',
  ]);
  const {
    tile,
    material: { clearcoat, iridescence },
  } = surface;
  const picture = async (suffix: string, channels: Channel[]): Promise<Picture> => ({
    name: `${name}_${suffix}`,
    png: await encodePng(pack(size, channels)),
    repeats: tile,
  });
  const maps = {
    color: await picture('albedo', colorOf(color)),
    normal: await picture('normal', colorOf(normal)),
    orm: await picture(
      'orm',
      [occlusionOf(height, size, tile), roughness, metalness].map((map) => grey(map)),
    ),
    light: givesLight(emissive) ? await picture('emission', colorOf(emissive)) : undefined,
  };
  const light = maps.light && ([1, 1, 1] as const);
  return {
    material: { name, maps, light, roughness: 1, metalness: 1, clearcoat, iridescence },
    size,
    color,
    height,
  };
}
