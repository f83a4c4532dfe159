// A model is many pieces merged into at most one geometry for each layer. Colours for both schemes, the finish and
// the animation all travel in the vertices, so every model shares the few materials of ../materials.ts.
import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Point, Size } from '../../../engine/maths/geometry';
import type { Animation } from '../../../engine/registry/look';
import { colourOf, UNDRESSED, type Dressing, type Weave } from '../../palette';
import { channelsOf, type Coat } from './colour';

/**
 * `scenery` is matt and darkens into the box's corners. `glass` is a see-through body, which casts a shadow, and
 * `veil` is a see-through film, which casts none.
 */
export type Layer = 'solid' | 'scenery' | 'glass' | 'veil';
export type Model = Partial<Record<Layer, BufferGeometry>>;

export interface Finish {
  paint: Coat;
  /** Shades toward a second paint, by a share that depends on the vertex. */
  gradient?: { to: Coat; share(x: number, y: number, z: number): number };
  /** How it takes a theme's grain. `shift` picks another part of that, as a share of the tile. */
  weave?: Weave & { shift?: number };
  opacity?: number;
  roughness?: number;
  metalness?: number;
  /** From 0, lit only by the lamps, to 1, its own colour whatever the light. */
  emission?: number;
  /** Draws it over what is up to this many px nearer, without moving it in the picture. */
  lift?: number;
  animation?: Animation;
  /** What a spin turns about. */
  pivot?: Point;
  /** What a scroll is clipped to: a block of this size, hanging from the origin. */
  clip?: Size;
  /** Left out, it follows from the opacity. */
  layer?: Layer;
}

/** Triangles, with y pointing up. A geometry may fade its vertices with a `fade` attribute. */
export interface Piece extends Finish {
  geometry: BufferGeometry;
}

/** As the vertex shader numbers them. */
export const MOTION = { scrollX: 1, scrollY: 2, spin: 3, bob: 4, pulse: 5, warn: 6 } as const;

const SIZES = {
  position: 3,
  normal: 3,
  dayColour: 4,
  nightColour: 4,
  finish: 4,
  motion: 4,
  bounds: 2,
  weave: 3,
};
type Columns = Record<keyof typeof SIZES, number[]>;

function motionOf({ animation, pivot = { x: 0, y: 0 } }: Finish): number[] {
  switch (animation?.type) {
    case 'scroll':
      if (!(animation.every > 0)) break;
      return [animation.axis === 'x' ? MOTION.scrollX : MOTION.scrollY, animation.speed, animation.every, 0];
    case 'spin':
      return [MOTION.spin, animation.speed, pivot.x, pivot.y];
    case 'bob':
      if (!(animation.period > 0)) break;
      return [MOTION.bob, animation.distance, animation.period, 0];
    case 'pulse':
      if (!(animation.period > 0)) break;
      return [MOTION.pulse, animation.low, animation.period, animation.phase ?? 0];
    case 'warn':
      return [MOTION.warn, animation.low, 0, 0];
  }
  return [0, 0, 0, 0];
}

const bothSchemes = (paint: Coat, dressing: Dressing): number[] =>
  (['light', 'dark'] as const).flatMap((scheme) =>
    channelsOf(typeof paint === 'function' ? paint(dressing[scheme].palette) : colourOf(paint, scheme)),
  );

function layerOf({ layer, opacity = 1, animation, geometry }: Piece, colours: number[]): Layer {
  const fades = animation?.type === 'pulse' || animation?.type === 'warn' || geometry.hasAttribute('fade');
  return layer ?? (fades || opacity * Math.min(colours[3], colours[7]) < 1 ? 'veil' : 'solid');
}

function append(columns: Columns, piece: Piece, from: number[], dressing: Dressing): void {
  const { geometry, gradient, opacity = 1, roughness = 0.8, metalness = 0, emission = 0, lift = 0 } = piece;
  const { position, normal, fade } = geometry.attributes;
  const to = gradient ? bothSchemes(gradient.to, dressing) : from;
  const motion = motionOf(piece);
  const { strength = 0, tile = 1, shift = 0 } = piece.weave ?? {};
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, y, z] = [position.getX(vertex), position.getY(vertex), position.getZ(vertex)];
    const share = Math.max(0, Math.min(1, gradient?.share(x, y, z) ?? 0));
    const mixed = from.map((channel, index) => channel + (to[index] - channel) * share);
    const alpha = opacity * (fade?.getX(vertex) ?? 1);
    columns.position.push(x, y, z);
    columns.normal.push(normal.getX(vertex), normal.getY(vertex), normal.getZ(vertex));
    columns.dayColour.push(mixed[0], mixed[1], mixed[2], mixed[3] * alpha);
    columns.nightColour.push(mixed[4], mixed[5], mixed[6], mixed[7] * alpha);
    columns.finish.push(roughness, metalness, emission, lift);
    columns.motion.push(motion[0], motion[1], motion[2], motion[3]);
    columns.bounds.push(piece.clip?.w ?? 0, piece.clip?.h ?? 0);
    columns.weave.push(strength, tile, shift);
  }
}

/** Pieces keep their order, which is the order in which see-through ones are blended. */
export function mergePieces(pieces: readonly Piece[], dressing = UNDRESSED): Model {
  const layers = new Map<Layer, { columns: Columns; indexes: number[] }>();
  for (const piece of pieces) {
    const { index, attributes } = piece.geometry;
    if (!attributes.position?.count) continue;
    const colours = bothSchemes(piece.paint, dressing);
    const layer = layerOf(piece, colours);
    const merged = layers.get(layer) ?? {
      columns: {
        position: [],
        normal: [],
        dayColour: [],
        nightColour: [],
        finish: [],
        motion: [],
        bounds: [],
        weave: [],
      },
      indexes: [],
    };
    layers.set(layer, merged);
    const first = merged.columns.position.length / 3;
    const corners = (index ?? attributes.position).count;
    for (let corner = 0; corner < corners; corner++)
      merged.indexes.push(first + (index?.getX(corner) ?? corner));
    append(merged.columns, piece, colours, dressing);
  }
  const model: Model = {};
  for (const [layer, { columns, indexes }] of layers) {
    const geometry = new BufferGeometry().setIndex(indexes);
    for (const name of Object.keys(SIZES) as (keyof Columns)[])
      geometry.setAttribute(name, new Float32BufferAttribute(columns[name], SIZES[name]));
    model[layer] = geometry;
  }
  return model;
}
