// What a view draws: plain data, in world coordinates, with no rule left to apply.
import type { Point, Rect, Size } from '../maths/geometry';
import type { Look } from '../registry/look';
import type { Floor, Quarter, Scheme } from './document';

export type Outcome = 'playing' | 'won' | 'dead-crush' | 'dead-fall' | 'dead-spike';

export interface SceneBlock {
  /** `solid` and `goal` are drawn by the view itself. Any other kind is nothing but its looks. */
  kind: string;
  pointer: string;
  rest: Rect;
  /** The quarter in which it is upright. Its looks are drawn for `frameSize(rest, facing)`, turned to match. */
  facing: Quarter;
  /** The two ends of its travel are `rest` plus and minus this, in the frame where gravity points down. */
  sweep: Point;
  looks: Look[];
  /** The title of the first third party's mechanic on it, for a view that names things. */
  title?: string;
}

/** The part that changes only with the document, the window's size or the quarter. */
export interface Scene {
  window: Size;
  /** What a player sees at once of a level that scrolls, where `window` is the whole world. It may exceed `window`. */
  scroll?: Size;
  floor: Floor;
  /** The centre of the player at the start. */
  spawn: Point;
  blocks: SceneBlock[];
}

export interface PlayerSnapshot {
  /** Its centre, in the world. It stands upright in the snapshot's `quarter`. */
  x: number;
  y: number;
  /** With gravity pointing down. */
  vx: number;
  vy: number;
  grounded: boolean;
  /** The direction held: -1, 0 or 1. */
  steering: number;
}

export interface BlockSnapshot extends Point {
  /** Whether it exists at this size and in this scheme. */
  exists: boolean;
  /** Whether it is there now: it exists, and has not blinked off, crumbled or been collected. */
  present: boolean;
  /** Whether it comes and goes on a cycle, so that a view may hint at it while it is away. */
  returns: boolean;
  /** How close it is to vanishing or striking, from 0 to 1. */
  strain: number;
}

export interface Snapshot {
  /** Fractional once interpolated. */
  tick: number;
  window: Size;
  scheme: Scheme;
  quarter: Quarter;
  outcome: Outcome;
  /** Set on a death from which play is about to go back to a checkpoint, as time goes on. */
  returning?: true;
  /** In a level with two panes: the first, and the second where it is now. Nothing outside them is in play. */
  panes?: [Rect, Rect];
  player: PlayerSnapshot;
  /** In the order of the scene's blocks. */
  blocks: BlockSnapshot[];
  /** Blocks still to collect, and how many there were. The goal is open when none is left. */
  wanted: number;
  wantedAtStart: number;
}

/** Something worth a sound or a puff of dust, at a place in the world. */
export interface GameEvent extends Point {
  type: 'jump' | 'land' | 'launch' | 'collect' | 'crumble' | 'turn' | 'scheme' | 'die' | 'win';
  /** From 0 to 1: how hard a landing was. 1 for the rest. */
  strength: number;
  /** The block concerned, if any. */
  block?: number;
}

/** The state `share` of the way from one tick to the next. A respawn, a turn or a teleport is not smoothed. */
export function interpolate(from: Snapshot, to: Snapshot, share: number): Snapshot {
  if (from.quarter !== to.quarter || from.blocks.length !== to.blocks.length || to.tick !== from.tick + 1)
    return to;
  const mix = <Placed extends Point>(a: Point, b: Placed): Placed =>
    (a.x === b.x && a.y === b.y) || Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > 60
      ? b
      : { ...b, x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  return {
    ...to,
    tick: from.tick + share,
    ...(from.panes && to.panes && { panes: [to.panes[0], mix(from.panes[1], to.panes[1])] }),
    player: mix(from.player, to.player),
    blocks: to.blocks.map((block, index) => mix(from.blocks[index], block)),
  };
}
