import type { Hex } from '../engine/board/hex';
import type { Side } from '../engine/theme/document';
import type { Maps } from '../engine/theme/paint/painter';
import type { Relief } from '../engine/theme/paint/relief';
import type { Marble, Recipe, Theme } from '../engine/theme/recipe';

/** The maps that each view needs. */
export const FLAT_MAPS = ['picture'] as const;
export const SOLID_MAPS = ['color', 'normal', 'roughness', 'metalness', 'emissive'] as const;

export interface Painted<Of extends Recipe> {
  recipe: Of;
  size: number;
  maps: Partial<Maps>;
  /** Only 3D needs them. */
  reliefs?: readonly Relief[];
}

/** A view redoes only the parts that are new objects. */
export interface Dressing {
  theme: Painted<Theme>;
  skin: Record<Side, Painted<Marble>>;
}

export type { Hex };

/** What is on a board, with no rule left to apply. */
export interface BoardPicture {
  cells: readonly Hex[];
  marbles: readonly (Hex & { side: Side })[];
  /** In the gutter. `turn` is the share of the way round it, clockwise from the east. */
  ejected: readonly { side: Side; turn: number }[];
  hints: readonly (Hex & { type: 'selected' | 'move' | 'push' })[];
}

/** Fills its container. In 2D the theme's texture spans the largest square that fits, centred. */
export interface BoardView {
  dress(dressing: Dressing): void;
  draw(picture: BoardPicture): void;
  dispose(): void;
}

export type MountBoardView = (container: HTMLElement) => BoardView;
