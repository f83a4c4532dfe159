import {
  CanvasTexture,
  Group,
  InstancedMesh,
  Matrix4,
  SRGBColorSpace,
  type BufferGeometry,
  type ShaderMaterial,
} from 'three';
import type { Seat } from '../../../engine/board/layout';
import type { Art } from '../../../engine/board/snapshot';
import { toHex } from '../../../engine/maths/color';
import { colorOf } from '../../board/art';
import { blankSheet } from '../../board/sheet';
import { paintFace } from '../../board/terrain';
import { MIDDLE } from './subject';
import { linear } from './surface-material';
import { pieceGeometry, terrainGeometry } from './token-geometry';
import { FACE_SPAN, tokenMaterial, type TokenLight } from './token-material';

export interface Token extends Seat {
  art: Art | undefined;
  /** The pitch, or less as it shrinks away. */
  scale: number;
  /** Only terrain has this: its die or 0, and its height as a share of the pitch. */
  ground?: { die: number; height: number };
}

type Batch = InstancedMesh<BufferGeometry, ShaderMaterial>;

/** On a cell 100 wide. */
export const DIE_SIZE = 38;
const FACE_SIZE = 192;

function faceOf({ art, ground }: Token): CanvasTexture {
  const pen = blankSheet(FACE_SIZE);
  pen.fillStyle = toHex(colorOf(art));
  pen.fillRect(0, 0, FACE_SIZE, FACE_SIZE);
  const scale = FACE_SIZE / (100 * FACE_SPAN);
  pen.setTransform(scale, 0, 0, scale, FACE_SIZE / 2, FACE_SIZE / 2);
  paintFace(pen, art, ground?.die ?? 0);
  return Object.assign(new CanvasTexture(pen.canvas), { flipY: false, colorSpace: SRGBColorSpace });
}

/** Terrain or pieces, with one instanced mesh for all that look alike. */
export class Tokens {
  readonly group = new Group();
  /** By art, and then by die. */
  private readonly batches = new Map<Art | undefined, Map<number, Batch>>();

  constructor(private readonly light: TokenLight) {}

  /** What was made for a look is kept until `dispose`, after which it can be used again. */
  place(tokens: readonly Token[]): void {
    for (const batch of this.group.children as Batch[]) batch.count = 0;
    const matrix = new Matrix4();
    for (const token of tokens) {
      const { x, y, height, scale } = token;
      if (scale <= 0) continue;
      const batch = this.batchFor(token);
      batch.setMatrixAt(
        batch.count++,
        matrix.makeScale(scale, scale, scale).setPosition(x - MIDDLE, height, y - MIDDLE),
      );
    }
    for (const batch of this.group.children as Batch[]) {
      batch.visible = batch.count > 0;
      batch.instanceMatrix.needsUpdate = true;
    }
  }

  /** With room for one more. */
  private batchFor(token: Token): Batch {
    const { art, ground } = token;
    const byDie = this.batches.get(art) ?? new Map<number, Batch>();
    const old = byDie.get(ground?.die ?? 0);
    if (old && old.count < old.instanceMatrix.count) return old;
    const batch: Batch = new InstancedMesh(
      old?.geometry ?? (ground ? terrainGeometry(ground.height) : pieceGeometry(art?.body ?? 'chip')),
      old?.material ?? tokenMaterial(this.light, faceOf(token), linear(colorOf(art)), Boolean(ground)),
      2 * (old?.count ?? 8),
    );
    // Drawn first, so that the slab's costly shader is skipped beneath it.
    Object.assign(batch, { count: old?.count ?? 0, frustumCulled: false, renderOrder: ground ? -1 : -2 });
    if (old) batch.instanceMatrix.set(old.instanceMatrix.array);
    old?.removeFromParent().dispose();
    this.batches.set(art, byDie.set(ground?.die ?? 0, batch));
    this.group.add(batch);
    return batch;
  }

  dispose(): void {
    for (const batch of this.group.children as Batch[]) {
      const face = batch.material.uniforms.face.value as CanvasTexture;
      for (const part of [face, batch.material, batch.geometry, batch]) part.dispose();
    }
    this.group.clear();
    this.batches.clear();
  }
}
