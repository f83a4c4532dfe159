// How a block looks, as plain data: the 2D view paints these shapes and the 3D view extrudes them.
// Coordinates are pixels from the block's top left corner, as seen with the block upright.

/** A CSS colour, or one for each colour scheme. */
export type Paint = string | { light: string; dark: string };

/** Played by the view from the level's clock, so a look is computed once. */
export type Animation =
  /** Slides at `speed` px/s, starting over after `every` px. Clipped to the block. */
  | { type: 'scroll'; axis: 'x' | 'y'; speed: number; every: number }
  /** Turns about the shape's centre, clockwise, in turns a second. */
  | { type: 'spin'; speed: number }
  /** Floats up and down by `distance` px. */
  | { type: 'bob'; distance: number; period: number }
  /** Fades to `low` times its opacity, and back. */
  | { type: 'pulse'; low: number; period: number; phase?: number }
  /** Has `low` times its opacity while the block is at ease, and all of it at full strain. */
  | { type: 'warn'; low: number };

interface ShapeStyle {
  fill?: Paint;
  stroke?: Paint;
  strokeWidth?: number;
  opacity?: number;
  /** How much light it gives off, from 0 to 1. */
  glow?: number;
  /**
   * In 3D. `face` (the default) lies on the block's front; `solid` is extruded through the block's depth;
   * `round` is a body that touches the play plane: a disc becomes a ball, and a polygon a gem or a cone.
   */
  form?: 'face' | 'solid' | 'round';
  animation?: Animation;
}

/** In px from the block's top left corner. The 2D view paints it, and the 3D view extrudes it. */
export type Shape = ShapeStyle &
  (
    | { type: 'rect'; x: number; y: number; w: number; h: number; radius?: number }
    | { type: 'disc'; x: number; y: number; r: number }
    /** `points` is x, y, x, y… A polygon is closed, and a line is not. */
    | { type: 'polygon' | 'line'; points: readonly number[] }
  );

/** What a solid block is made of. */
export interface Material {
  color: Paint;
  /** From 0, a mirror, to 1, chalk. */
  roughness?: number;
  metalness?: number;
  opacity?: number;
}

/** How a mechanic shows on its block, in every view. */
export interface Look {
  /** Replaces the plain body of a solid block. The last mechanic on a block to give one wins. */
  material?: Material;
  /** Drawn over the body, in order. */
  shapes: readonly Shape[];
  /** Drawn after the block's other looks, as a badge must be. */
  onTop?: boolean;
}
