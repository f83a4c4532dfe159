// The shapes of a look or an emblem, as geometry.
import type { Paint, Point, Shape, Size } from 'playproof/plugin';
import { ballProfile, lathe } from './bodies';
import { boundsOf, fillOf, leftOf, outlineOf, strokeOf, type Outline } from './flat';
import type { Model } from './gltf';
import type { Finish, Paints } from './materials';
import { clamp, cross, dot, minus, times, type Mesh, type Vector } from './mesh';

/** Where shapes are drawn. `out` is how far toward the eye. */
export interface Easel {
  model: Model;
  paints: Paints;
  scheme: 'light' | 'dark';
  place(point: Point, out: number): Vector;
}

const colorIn = (paint: Paint, { scheme }: Easel): string =>
  typeof paint === 'string' ? paint : paint[scheme];

const wayOf = ({ place }: Easel, along: Point, out: number): Vector =>
  minus(place(along, out), place({ x: 0, y: 0 }, 0));

export function layFaces(mesh: Mesh, easel: Easel, faces: readonly Outline[], out: number, side = 1): void {
  const normal = wayOf(easel, { x: 0, y: 0 }, side);
  for (const face of faces)
    mesh.fan(
      face.map((point) => easel.place(point, out)),
      normal,
    );
}

/** Its fill, and then its stroke half a `step` further out. */
export function drawFlat(easel: Easel, shape: Shape, out: number, step: number, finish?: Finish): void {
  const { fill, stroke, strokeWidth = 1, opacity, glow, type } = shape;
  const outline = outlineOf(shape);
  const meshOf = (paint: Paint): Mesh =>
    easel.model.in(easel.paints.of(colorIn(paint, easel), { opacity, glow, ...finish }));
  if (outline.length < 2) return;
  if (fill && type !== 'line') layFaces(meshOf(fill), easel, fillOf([outline]), out);
  if (stroke)
    layFaces(meshOf(stroke), easel, strokeOf(outline, strokeWidth, type !== 'line'), out + step / 2);
}

/** From `reach` in front of the easel's plane to as far behind it, with its walls `swell` outside the outline. */
export function extrude(mesh: Mesh, easel: Easel, outline: Outline, reach: number, swell = 0): void {
  const { x, y, w, h } = boundsOf(outline);
  const grown = outline.map((point) => ({
    x: point.x + swell * ((2 * (point.x - x)) / (w || 1) - 1),
    y: point.y + swell * ((2 * (point.y - y)) / (h || 1) - 1),
  }));
  const faces = fillOf([grown]);
  for (const side of [1, -1]) layFaces(mesh, easel, faces, side * reach, side);
  const edges = grown.map((to, at) => [grown.at(at - 1)!, to]);
  const clockwise = Math.sign(edges.reduce((area, [from, to]) => area + from.x * to.y - to.x * from.y, 0));
  for (const [from, to] of edges)
    mesh.fan(
      [easel.place(from, reach), easel.place(to, reach), easel.place(to, -reach), easel.place(from, -reach)],
      times(wayOf(easel, leftOf(from, to), 0), clockwise),
    );
}

/** Facets from the outline to a point in front of its middle, and to one behind. */
function gem(mesh: Mesh, { place }: Easel, outline: Outline, reach: number, out: number): void {
  const mean = (axis: 'x' | 'y'): number =>
    outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  const middle = { x: mean('x'), y: mean('y') };
  for (const side of [1, -1])
    outline.forEach((point, at) => {
      const [a, b, tip] = [
        place(point, out),
        place(outline.at(at - 1)!, out),
        place(middle, out + side * reach),
      ];
      const normal = cross(minus(a, tip), minus(b, tip));
      mesh.fan([a, b, tip], times(normal, Math.sign(dot(normal, minus(tip, place(middle, out))))));
    });
}

/** A triangle that stands on its base is a cone, and has others before and behind it, as a bed of them. */
function roundBody(mesh: Mesh, easel: Easel, shape: Shape, outline: Outline, depth: number): number {
  const { x, y, w, h } = boundsOf(outline);
  if (shape.type === 'disc') {
    lathe(mesh, ballProfile(shape.r), easel.place(shape, 0));
    return shape.r;
  }
  const reach = Math.min(w, h, depth) / 2;
  if (shape.type === 'rect') extrude(mesh, easel, outline, reach);
  else if (outline.length !== 3 || outline.filter((point) => point.y === y + h).length !== 2)
    gem(mesh, easel, outline, reach, 0);
  else {
    const rows = clamp(Math.floor(depth / w), 1, 3);
    for (let row = 0; row < rows; row++) {
      const foot = easel.place({ x: x + w / 2, y: y + h }, (row - (rows - 1) / 2) * w);
      lathe(
        mesh,
        [
          [0, h],
          [w / 2, 0],
        ],
        foot,
        10,
      );
    }
    return 0;
  }
  return reach;
}

/** What scrolls is drawn past the block's ends, for the views to clip. */
function heldIn(shape: Shape, { w, h }: Size): Shape {
  if (shape.animation?.type !== 'scroll') return shape;
  const outline = outlineOf(shape);
  const bounds = boundsOf(outline);
  const shows = bounds.x < w && bounds.y < h && bounds.x + bounds.w > 0 && bounds.y + bounds.h > 0;
  const points = shows ? outline.flatMap(({ x, y }) => [clamp(x, 0, w), clamp(y, 0, h)]) : [];
  return { ...shape, type: shape.type === 'line' ? 'line' : 'polygon', points };
}

/** Each shape stands this far proud of the one before it, in px, so that the two never fight for a pixel. */
const PROUD = 0.04;
const MOST_PROUD = 3;

/** A block's shapes, each in its `form`. The block is `depth` deep about the easel's plane. */
export function drawLook(
  easel: Easel,
  shapes: readonly Shape[],
  { depth, hasBody, ...size }: Size & { depth: number; hasBody: boolean },
): void {
  const step = Math.min(PROUD, MOST_PROUD / shapes.length);
  // With no body to lie on, a face lies on what was last built.
  let front = hasBody ? depth / 2 : 0;
  shapes.forEach((written, order) => {
    const shape = heldIn(written, size);
    const { form = 'face', fill, opacity, glow = 0 } = shape;
    const proud = 0.1 + order * step;
    const outline = outlineOf(shape);
    if (form === 'face' || !fill || shape.type === 'line')
      return drawFlat(easel, shape, front + proud, step, { isTwoSided: true });
    if (outline.length < 3) return;
    const mesh = easel.model.in(
      easel.paints.of(colorIn(fill, easel), { opacity, glow: 0.6 * glow, roughness: 0.4 }),
    );
    if (form === 'round') {
      const reach = roundBody(mesh, easel, shape, outline, depth);
      if (!hasBody) front = reach;
      return;
    }
    const reach = (hasBody || size.w > size.h ? depth : Math.min(depth, 0.6 * size.w)) / 2;
    extrude(mesh, easel, outline, reach + proud, proud);
    drawFlat(easel, { ...shape, fill: undefined }, reach + proud, step);
    if (!hasBody) front = reach;
  });
}
