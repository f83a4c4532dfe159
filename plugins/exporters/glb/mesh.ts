// Triangles, in px, with y up and z toward the viewer.

export type Vector = readonly [x: number, y: number, z: number];

export interface Vertex {
  at: Vector;
  normal: Vector;
  /** From the texture's top left corner. */
  uv?: readonly [u: number, v: number];
  /** The share of the light that reaches it, if not all. */
  light?: number;
}

export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export function unit(vector: Vector, otherwise: Vector = [0, 1, 0]): Vector {
  const length = Math.sqrt(dot(vector, vector));
  return length > 1e-9 ? times(vector, 1 / length) : otherwise;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** `count` + 1 numbers, evenly from 0 to 1. */
export const shares = (count: number): number[] => Array.from({ length: count + 1 }, (_, at) => at / count);

const LEAST_AREA = 1e-6;

export class Mesh {
  readonly vertices: Vertex[] = [];
  readonly indices: number[] = [];
  private readonly known = new Map<Vertex, number>();

  /** It faces the way of its normals, in whatever order it is given. One with no area is left out. */
  triangle(a: Vertex, b: Vertex, c: Vertex): void {
    const facing = cross(minus(b.at, a.at), minus(c.at, a.at));
    if (!(dot(facing, facing) > LEAST_AREA * LEAST_AREA)) return;
    const isReversed = dot(facing, plus(a.normal, plus(b.normal, c.normal))) < 0;
    for (const vertex of isReversed ? [a, c, b] : [a, b, c]) {
      if (!this.known.has(vertex)) this.known.set(vertex, this.vertices.push(vertex) - 1);
      this.indices.push(this.known.get(vertex)!);
    }
  }

  /** Joins each row to the next. They are all of one length. */
  sheet(rows: readonly (readonly Vertex[])[]): this {
    for (let row = 1; row < rows.length; row++)
      for (let at = 1; at < rows[row].length; at++) {
        this.triangle(rows[row - 1][at - 1], rows[row][at - 1], rows[row][at]);
        this.triangle(rows[row - 1][at - 1], rows[row][at], rows[row - 1][at]);
      }
    return this;
  }

  /** As `sheet`, and the last row to the first. */
  ring(rows: readonly (readonly Vertex[])[]): this {
    return this.sheet([...rows, rows[0]]);
  }

  /** A flat, convex face. */
  fan(corners: readonly Vector[], normal: Vector): this {
    const [first, ...others] = corners.map((at) => ({ at, normal }));
    for (let at = 1; at < others.length; at++) this.triangle(first, others[at - 1], others[at]);
    return this;
  }

  /** Four numbers for each vertex, as glTF wants: the way of u, and the sign that makes the bitangent point up the picture. */
  tangents(): Float32Array {
    const { vertices, indices } = this;
    const [rights, ups] = [0, 1].map(() => vertices.map((): Vector => [0, 0, 0]));
    for (let first = 0; first < indices.length; first += 3) {
      const corners = indices.slice(first, first + 3);
      const [a, b, c] = corners.map((index) => vertices[index]);
      const [[u, v], [ub, vb], [uc, vc]] = [a, b, c].map(({ uv }) => uv ?? [0, 0]);
      const [toB, toC] = [minus(b.at, a.at), minus(c.at, a.at)];
      const sign = Math.sign((ub - u) * (vc - v) - (uc - u) * (vb - v));
      const right = times(minus(times(toB, vc - v), times(toC, vb - v)), sign);
      const up = times(minus(times(toB, uc - u), times(toC, ub - u)), sign);
      for (const index of corners)
        [rights[index], ups[index]] = [plus(rights[index], right), plus(ups[index], up)];
    }
    const tangents = new Float32Array(4 * vertices.length);
    vertices.forEach((vertex, index) => {
      const normal = unit(vertex.normal);
      const any = unit(cross(normal, [0, 0, 1]), [1, 0, 0]);
      const right = unit(rights[index], any);
      const tangent = unit(minus(right, times(normal, dot(normal, right))), any);
      tangents.set([...tangent, dot(cross(normal, tangent), ups[index]) < 0 ? -1 : 1], 4 * index);
    });
    return tangents;
  }
}
