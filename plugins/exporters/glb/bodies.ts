// Solids that boards and levels share.
import { cos, sin, TAU } from 'playproof/plugin';
import { clamp, minus, plus, shares, times, unit, type Mesh, type Vector, type Vertex } from './mesh';

/** How far outward and how far up, from the inside or the top to the outside or the foot. */
export type Profile = readonly (readonly [outward: number, upward: number])[];

/** The outward and upward parts of the normal at each point. A long face stays flat beside a short one. */
export const slopesOf = (profile: Profile): Profile =>
  profile.map((point, at) => {
    const [before, after] = [profile[at - 1] ?? point, profile[at + 1] ?? point];
    return [before[1] - after[1], after[0] - before[0]];
  });

/** A smooth body round the upright through `foot`. */
export function lathe(mesh: Mesh, profile: Profile, foot: Vector = [0, 0, 0], steps = 24): void {
  const slopes = slopesOf(profile);
  mesh.ring(
    shares(steps)
      .slice(1)
      .map((turn) => {
        const around = ([out, up]: Profile[number]): Vector => [
          out * cos(turn * TAU),
          up,
          out * sin(turn * TAU),
        ];
        return profile.map((point, at) => ({
          at: plus(foot, around(point)),
          normal: unit(around(slopes[at])),
        }));
      }),
  );
}

export const ballProfile = (radius: number, steps = 12): Profile =>
  shares(steps).map((share) => [radius * sin((share * TAU) / 2), radius * cos((share * TAU) / 2)]);

/** A bevelled hexagon with a corner to the north, or a square, on the ground. `radius` is to the middle of a side. */
export function tablet(mesh: Mesh, sides: 4 | 6, radius: number, height: number, bevel: number): void {
  const corner = (side: number, [out, up]: Profile[number]): Vector => {
    const [angle, reach] = [((side + 0.5) * TAU) / sides, out / cos(TAU / sides / 2)];
    return [reach * cos(angle), up, reach * sin(angle)];
  };
  const profile: Profile = [
    [radius - bevel, height],
    [radius, height - bevel],
    [radius, 0],
  ];
  const all = Array.from({ length: sides }, (_, side) => side);
  mesh.fan(
    all.map((side) => corner(side, profile[0])),
    [0, 1, 0],
  );
  mesh.fan(
    all.map((side) => corner(side, profile[2])),
    [0, -1, 0],
  );
  for (const side of all)
    for (const step of [0, 1]) {
      const [upper, lower] = profile.slice(step);
      mesh.fan(
        [corner(side - 1, upper), corner(side, upper), corner(side, lower), corner(side - 1, lower)],
        [cos((side * TAU) / sides), 1 - step, sin((side * TAU) / sides)],
      );
    }
}

export interface BoxSkin {
  /** Of a point on the face that looks along `axis`. */
  uv(at: Vector, axis: number, side: number): Vertex['uv'];
  /** How far the front is raised at a point, and how far apart it is sampled. */
  raise(x: number, y: number): number;
  spacing: number;
}

/** The front's relief dies away over so many px, so that its edges stay true. */
const MARGIN = 3;

/** A box with rounded edges. */
export function box(mesh: Mesh, middle: Vector, size: Vector, bevel: number, skin?: BoxSkin): void {
  const half = times(size, 0.5);
  const radius = Math.min(bevel, ...half.map((each) => each / 1.5));
  const inner = minus(half, [radius, radius, radius]);

  function stops(axis: number, isFine: boolean): number[] {
    const count = isFine && skin ? Math.ceil((2 * inner[axis]) / skin.spacing) : 1;
    return [-half[axis], ...shares(count).map((share) => (2 * share - 1) * inner[axis]), half[axis]];
  }

  function vertexAt(point: Vector, axis: number, side: number): Vertex {
    const [x, y, z] = point.map((value, each) => clamp(value, -inner[each], inner[each]));
    const normal = unit(minus(point, [x, y, z]));
    const fromEdge = Math.min(inner[0] - Math.abs(x), inner[1] - Math.abs(y));
    const rise = skin && axis === 2 && side > 0 ? skin.raise(x, y) * Math.min(1, fromEdge / MARGIN) : 0;
    return {
      at: plus(plus(middle, [x, y, z]), times(normal, radius + rise)),
      normal,
      uv: skin?.uv(point, axis, side),
    };
  }

  for (const axis of [0, 1, 2])
    for (const side of [-1, 1]) {
      const [across, along] = [1, 2].map((step) => stops((axis + step) % 3, axis === 2 && side > 0));
      const pointAt = (...parts: number[]): Vector => [
        parts[(3 - axis) % 3],
        parts[(4 - axis) % 3],
        parts[(5 - axis) % 3],
      ];
      mesh.sheet(across.map((a) => along.map((b) => vertexAt(pointAt(side * half[axis], a, b), axis, side))));
    }
}
