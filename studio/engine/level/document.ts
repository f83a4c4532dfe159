// A level as it is written, once it has passed the schema.
import type { DocumentHeader } from '../document/document-header';
import type { Point, Rect, Size } from '../maths/geometry';
import type { Physics } from './physics';

export type Scheme = 'light' | 'dark';
/** Which side of the window is the floor: 0 bottom, 1 left, 2 top, 3 right. */
export type Quarter = 0 | 1 | 2 | 3;
export type Lever = 'resize' | 'drag' | 'scheme' | 'turn' | 'turn-standing' | 'panes';
export type Tier = 'easy' | 'medium' | 'hard' | 'impossible';
export type Floor = 'solid' | 'deadly';
/** A string, or one for each language code. */
export type LocalisedText = string | Record<string, string>;

/** In a W by H window: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh. Each is 0 if left out. */
export type Anchor = Partial<Record<'ax' | 'ay' | 'ox' | 'oy' | 'aw' | 'ah' | 'ow' | 'oh', number>>;

/** The sides of the window that a platform keeps its distance to. */
export interface Edges {
  edge?: 'left' | 'right';
  vedge?: 'top' | 'bottom';
}

export interface Start extends Edges {
  x: number;
  /** Height of the start platform above the floor. At 0 there is none. */
  up?: number;
  w?: number;
}

export interface Step extends Edges {
  rise?: number;
  gap?: number;
  w?: number;
  /** Reverses the direction of travel, from this step on. */
  turn?: boolean;
  pivot?: boolean;
  catch?: boolean;
  assisted?: boolean;
  /** It travels with the second pane. */
  pane?: boolean;
  [mechanic: string]: unknown;
}

export interface Segment {
  designedFor?: Quarter;
  steps: Step[];
}

export interface Extra {
  /** `solid`, `goal`, or the name of a mechanic that is a block of its own. */
  kind: string;
  rect: Anchor;
  /** It travels with the second pane. */
  pane?: boolean;
  [mechanic: string]: unknown;
}

/** Two windows on one level, each a part of its `reference`. The `second` is given where it starts. */
export interface PaneLayout {
  first: Rect;
  second: Rect;
}

export type HeldKey = 'left' | 'right' | 'jump';

export type WitnessInput =
  | { ticks: number; hold: HeldKey[] }
  | { resize: Size }
  | { scheme: Scheme }
  | { turn: 1 | 3 }
  | { pane: Point };

/** A run, as the keys held and what was done to the window. */
export interface Witness {
  /** In a level that scrolls, its `reference`: the whole world, and not the part in sight. */
  window: Size;
  /** The level's `startScheme`, if left out. */
  scheme?: Scheme;
  /** Who played it. */
  by?: 'author' | 'solver';
  inputs: WitnessInput[];
}

/** A level as it is written. */
export interface LevelDocument extends DocumentHeader<'level'> {
  tier?: Tier;
  theme?: string;
  reference: Size;
  /** What the player sees of a level that scrolls. `reference` is then the size of the whole world. */
  scroll?: Size;
  panes?: PaneLayout;
  window?: Size;
  startScheme?: Scheme;
  floor?: Floor;
  levers?: Lever[];
  physics?: Partial<Physics>;
  designedFor?: Quarter;
  start: Start;
  steps?: Step[];
  segments?: Segment[];
  goalOn?: number;
  goal?: Anchor;
  extras?: Extra[];
  witness?: Witness;
}

export const STEP_DEFAULTS = { rise: 0, gap: 60, w: 120 } as const;
export const START_DEFAULTS = { up: 0, w: 150 } as const;
