import { DynamicDrawUsage, Group, InstancedBufferAttribute, InstancedMesh, type Matrix4 } from 'three';
import { UNDRESSED, type Dressing } from '../palette';
import type { Materials } from './materials';
import { mergePieces, type Layer, type Model, type Piece } from './models/model';

/** Films are blended in this order. */
const RANKS = { backdrop: 1, block: 3, player: 4, effect: 5, mark: 6 } as const;
const GLASS_RANK = 2;

/** How to make a model. Recipes with the same key must give the same pieces. */
export interface Recipe {
  key: string;
  rank: keyof typeof RANKS;
  castsShadow?: boolean;
  pieces(isDressed?: boolean): Piece[];
}

/** What may differ between two copies of a model, besides their places. */
export interface Mood {
  strain?: number;
  /** Of its see-through layers. */
  opacity?: number;
  /** How far it is whitened, from 0 to 1. */
  flash?: number;
}

interface Batch {
  recipe: Recipe;
  model: Model;
  meshes: InstancedMesh[];
  matrices: InstancedBufferAttribute;
  moods: InstancedBufferAttribute;
  count: number;
  isWanted: boolean;
}

const buffer = (values: Float32Array, size: number): InstancedBufferAttribute =>
  new InstancedBufferAttribute(values, size).setUsage(DynamicDrawUsage);

/**
 * Each picture is put together anew from copies of models. A model is built when it is first asked for, drawn with
 * one call a layer however many copies there are, and freed after the first picture that does not ask for it.
 */
export class ModelPool {
  readonly group = new Group();
  private readonly batches = new Map<string, Batch>();
  private dressing = UNDRESSED;

  constructor(private readonly materials: Materials) {}

  /** Colours are in the vertices, so every model is built again in a new dressing. */
  wear(dressing: Dressing): void {
    if (dressing !== this.dressing) this.dispose();
    this.dressing = dressing;
  }

  /** Keeps a model ready through a picture that does not show it. */
  keep(recipe: Recipe): void {
    const batch = this.batches.get(recipe.key);
    if (batch) batch.isWanted = true;
  }

  put(recipe: Recipe, place: Matrix4, { strain = 0, opacity = 1, flash = 0 }: Mood = {}): void {
    const batch = this.batches.get(recipe.key) ?? this.build(recipe);
    if (batch.count === batch.matrices.count) this.grow(batch);
    place.toArray(batch.matrices.array, batch.count * 16);
    batch.moods.setXYZ(batch.count++, strain, opacity, flash);
    batch.isWanted = true;
  }

  /** Shows what was put since the last call. */
  commit(): void {
    for (const [key, batch] of this.batches) {
      if (!batch.isWanted) {
        this.release(batch);
        this.batches.delete(key);
        continue;
      }
      for (const mesh of batch.meshes) {
        mesh.count = batch.count;
        mesh.visible = batch.count > 0;
      }
      batch.matrices.needsUpdate = batch.moods.needsUpdate = true;
      batch.count = 0;
      batch.isWanted = false;
    }
  }

  dispose(): void {
    this.batches.forEach((batch) => this.release(batch));
    this.batches.clear();
  }

  private build(recipe: Recipe): Batch {
    const [matrices, moods] = [buffer(new Float32Array(0), 16), buffer(new Float32Array(0), 3)];
    const model = mergePieces(recipe.pieces(this.dressing !== UNDRESSED), this.dressing);
    const batch: Batch = { recipe, model, meshes: [], matrices, moods, count: 0, isWanted: true };
    this.batches.set(recipe.key, batch);
    return batch;
  }

  /** A GPU buffer cannot change size, so the old ones are freed and the meshes made again. */
  private grow(batch: Batch): void {
    this.release(batch);
    const capacity = Math.max(4, batch.count * 4);
    for (const name of ['matrices', 'moods'] as const) {
      const { array, itemSize } = batch[name];
      batch[name] = buffer(new Float32Array(capacity * itemSize), itemSize).set(array);
    }
    const { rank, castsShadow = false } = batch.recipe;
    batch.meshes = (Object.keys(batch.model) as Layer[]).map((layer) => {
      const geometry = batch.model[layer]!.setAttribute('mood', batch.moods);
      const mesh = new InstancedMesh(geometry, this.materials.layers[layer], 0);
      mesh.instanceMatrix = batch.matrices;
      mesh.customDepthMaterial = this.materials.shadow;
      mesh.castShadow = castsShadow && layer !== 'veil';
      mesh.receiveShadow = layer !== 'veil';
      mesh.frustumCulled = mesh.matrixAutoUpdate = false;
      // Scenery comes after the other opaque things, so that what they hide is never shaded.
      mesh.renderOrder = { solid: 0, scenery: castsShadow ? 1 : 2, glass: GLASS_RANK, veil: RANKS[rank] }[
        layer
      ];
      this.group.add(mesh);
      return mesh;
    });
  }

  private release({ meshes }: Batch): void {
    for (const mesh of meshes) {
      mesh.removeFromParent();
      mesh.geometry.dispose();
      mesh.dispose();
    }
  }
}
