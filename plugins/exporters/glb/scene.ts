import type { SceneNode } from './gltf';

/** What goes under the file's one root node. */
export interface Built {
  metresPerPx: number;
  extras: object;
  children: SceneNode[];
  wearsSkin?: boolean;
  /** What the file could not hold. */
  notes: string[];
}
