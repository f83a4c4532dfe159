// Resin and tubes of light, laid along their painted paths and down into the cups. They wear the paint beneath them.
import type { BoardShape, ThemeSurface } from 'playproof/plugin';
import { leftOf, pointsOf } from './flat';
import { Model, type Material, type SceneNode } from './gltf';
import type { HeightField } from './height-field';
import { unit, type Mesh, type Vertex } from './mesh';
import { heldOnField, lightAt, placeOn, uvOf } from './slab';

type Relief = Awaited<ReturnType<ThemeSurface['reliefs']>>[number];

/** `cut` runs across the line, in half widths. A tube is the hot middle of a crack, whose edges stay in view. */
const FORMS = {
  resin: { breadth: 1, rise: 0.2, cut: [-1, -0.92, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 0.92, 1] },
  tube: { breadth: 0.7, rise: 0.5, cut: [-1, -0.7, 0, 0.7, 1] },
};
const MOST_RISE = 3;
const STRIDE = 2.5;
/** The lines that come after so many points stay in the maps alone. */
const MOST_VERTICES = 60_000;

function lay(mesh: Mesh, shape: BoardShape, { form, points, widths }: Relief, raise: HeightField): void {
  const { breadth, rise, cut } = FORMS[form];
  const path = pointsOf(points);
  const lefts = path.map((point, at) => leftOf(path[at - 1] ?? point, path[at + 1] ?? point));
  const floorAt = (x: number, y: number): number => shape.heightAt(x, y) + raise(x, y);
  let previous: Vertex[] | undefined;
  for (let at = 0; at + 1 < path.length; at++) {
    const [from, to] = [path[at], path[at + 1]];
    const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    const steps = Math.min(1000, Math.max(1, Math.ceil(length / STRIDE)));
    for (let step = at === 0 ? 0 : 1; step <= steps && mesh.vertices.length < MOST_VERTICES; step++) {
      const mix = (a: number, b: number): number => a + ((b - a) * step) / steps;
      const [x, y, half] = [
        mix(from.x, to.x),
        mix(from.y, to.y),
        (breadth * mix(widths[at], widths[at + 1])) / 2,
      ];
      if (shape.edgeAt(x, y).offset > half + STRIDE) {
        previous = undefined;
        continue;
      }
      const [leftX, leftY] = [mix(lefts[at].x, lefts[at + 1].x), mix(lefts[at].y, lefts[at + 1].y)];
      const isEnd = step === 0 || (step === steps && at + 2 === path.length);
      const top = isEnd ? 0 : Math.min(MOST_RISE, 2 * half * rise);
      const row = cut.map((across): Vertex => {
        const point = heldOnField(shape, { x: x + leftX * half * across, y: y + leftY * half * across });
        const bulge = Math.sqrt(1 - across * across);
        const lean = (across * top) / (half * Math.max(0.3, bulge) || 1);
        const slope = (dx: number, dy: number): number =>
          shape.heightAt(point.x - dx, point.y - dy) - shape.heightAt(point.x + dx, point.y + dy);
        return {
          at: placeOn(shape, point, floorAt(point.x, point.y) + 0.1 + top * bulge),
          normal: unit([leftX * lean + slope(0.5, 0), 1, leftY * lean + slope(0, 0.5)]),
          uv: uvOf(point),
          light: lightAt(shape, shape.heightAt(point.x, point.y)),
        };
      });
      if (previous) mesh.sheet([previous, row]);
      previous = row;
    }
  }
}

export function raisedLines(
  shape: BoardShape,
  reliefs: readonly Relief[],
  field: Material,
  raise: HeightField,
): SceneNode[] {
  const common = {
    maps: { color: field.maps!.color, light: field.maps!.light },
    light: field.light,
    metalness: 0,
  };
  const materials: Record<Relief['form'], Material> = {
    resin: { ...common, name: 'resin', roughness: 0.1, clearcoat: 1 },
    tube: { ...common, name: 'tube', roughness: 0.6, lightStrength: 2 },
  };
  return Object.values(materials).flatMap((material) => {
    const model = new Model(material.name);
    const mesh = model.in(material);
    for (const relief of reliefs) if (materials[relief.form] === material) lay(mesh, shape, relief, raise);
    return mesh.indices.length > 0 ? [{ name: model.name, model }] : [];
  });
}
