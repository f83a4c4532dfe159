// Lays rasters over one another. No pixel depends on its neighbours, so any selection of pixels can be stacked.
import type { Finish } from '../../registry/layer';
import { blendTable } from './blend';
import { FULL_LEVEL, type Raster } from './raster';

/** What has been laid so far. A plane that is left out is not wanted, and is not worked on. */
export interface Stack {
  /** Opaque pixels, as in a raster. */
  color?: Int32Array;
  emissive?: Int32Array;
  /** In px. */
  height?: Float32Array;
  roughness?: Uint8Array;
  metalness?: Uint8Array;
}

export const OPAQUE = 0xff << 24;

/** Red and blue share one multiplication: what blue borrows from red, the sum gives back. `weight` is out of 256. */
const mix = (under: number, over: number, weight: number): number =>
  (((under & 0xff00ff) + ((Math.imul((over & 0xff00ff) - (under & 0xff00ff), weight) + 0x800080) >> 8)) &
    0xff00ff) |
  (((under & 0xff00) + ((Math.imul((over & 0xff00) - (under & 0xff00), weight) + 0x8000) >> 8)) & 0xff00) |
  OPAQUE;

function layColor(color: Int32Array, pixels: Int32Array, weights: Int32Array): void {
  for (let at = 0; at < color.length; at++) {
    const over = pixels[at];
    if (over >>> 24 !== 0) color[at] = mix(color[at], over, weights[over >>> 24]);
  }
}

function blendColor(
  color: Int32Array,
  pixels: Int32Array,
  weights: Int32Array,
  table: Uint8ClampedArray,
): void {
  for (let at = 0; at < color.length; at++) {
    const over = pixels[at];
    if (over >>> 24 === 0) continue;
    const under = color[at];
    const blended =
      table[((over & 0xff) << 8) | (under & 0xff)] |
      (table[(over & 0xff00) | ((under >> 8) & 0xff)] << 8) |
      (table[((over >> 8) & 0xff00) | ((under >> 16) & 0xff)] << 16);
    color[at] = mix(under, blended, weights[over >>> 24]);
  }
}

function layGlow(emissive: Int32Array, pixels: Int32Array, weights: Int32Array, glow: number): void {
  const strength = Math.round(glow * 256);
  for (let at = 0; at < emissive.length; at++) {
    const over = pixels[at];
    if (over >>> 24 !== 0) emissive[at] = mix(emissive[at], mix(0, over, strength), weights[over >>> 24]);
  }
}

function layValue(plane: Uint8Array, pixels: Int32Array, weights: Int32Array, value: number): void {
  const byte = Math.round(value * 255);
  for (let at = 0; at < plane.length; at++)
    plane[at] += ((byte - plane[at]) * weights[pixels[at] >>> 24] + 128) >> 8;
}

function raise(height: Float32Array, { pixels, levels }: Raster, px: number): void {
  const step = px / (levels ? FULL_LEVEL : 255);
  if (levels) for (let at = 0; at < height.length; at++) height[at] += levels[at] * step;
  else
    for (let at = 0; at < height.length; at++) if (pixels[at] !== 0) height[at] += (pixels[at] >>> 24) * step;
}

export type PlaneName = keyof Stack;

/** What of a layer's finish each plane depends on, or undefined where the layer leaves it alone. */
export const BEARING: Record<PlaneName, (finish: Finish) => string | number | undefined> = {
  color: ({ blend }) => (blend === 'none' ? undefined : blend),
  // Paint hides the glow beneath it. A tint does not.
  emissive: ({ glow, blend }) => (glow > 0 || blend === 'normal' ? glow : undefined),
  height: ({ height }) => height || undefined,
  roughness: ({ roughness }) => roughness,
  metalness: ({ metalness }) => metalness,
};

export function lay(stack: Stack, raster: Raster, finish: Finish): void {
  const { opacity, blend, height, roughness, metalness, glow } = finish;
  const { pixels } = raster;
  const weights = new Int32Array(256).map((_, alpha) => Math.round((alpha * opacity * 256) / 255));
  if (stack.color && blend !== 'none') {
    if (blend !== 'normal') blendColor(stack.color, pixels, weights, blendTable(blend));
    else if (raster.isOpaque && opacity === 1) stack.color.set(pixels);
    else layColor(stack.color, pixels, weights);
  }
  if (stack.emissive && BEARING.emissive(finish) !== undefined)
    layGlow(stack.emissive, pixels, weights, glow);
  if (stack.height && height !== 0) raise(stack.height, raster, height * opacity);
  if (stack.roughness && roughness !== undefined) layValue(stack.roughness, pixels, weights, roughness);
  if (stack.metalness && metalness !== undefined) layValue(stack.metalness, pixels, weights, metalness);
}

export const copyOf = (stack: Stack): Stack =>
  Object.fromEntries(Object.entries(stack).map(([name, plane]) => [name, plane?.slice()]));
