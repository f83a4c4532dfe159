import { BufferGeometry, Float32BufferAttribute } from 'three';
import { TEXTURE_SIZE } from '../../../engine/registry/drawing';
import { MIDDLE } from './subject';

/** Gathers triangles in the texture's px, with the texture laid on them from above. */
export class MeshBuilder {
  readonly indices: number[] = [];
  private readonly positions: number[] = [];
  private readonly uvs: number[] = [];

  get count(): number {
    return this.uvs.length / 2;
  }

  /** The last two say where on the texture it is, if not straight below. */
  add(x: number, y: number, height: number, textureX = x, textureY = y): void {
    this.positions.push(x - MIDDLE, height, y - MIDDLE);
    this.uvs.push(textureX / TEXTURE_SIZE, textureY / TEXTURE_SIZE);
  }

  /** Joins two rows of `length` points. Their faces are up when the rows run to the left of the way between them. */
  join(row: number, nextRow: number, length: number): void {
    for (let at = 0; at < length - 1; at++)
      this.indices.push(row + at, nextRow + at, row + at + 1, row + at + 1, nextRow + at, nextRow + at + 1);
  }

  /** Without `normals`, it is smooth all over. */
  build(normals?: number[]): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.indices);
    geometry.setAttribute('position', new Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute('uv', new Float32BufferAttribute(this.uvs, 2));
    if (normals) geometry.setAttribute('normal', new Float32BufferAttribute(normals, 3));
    else geometry.computeVertexNormals();
    return geometry;
  }
}
