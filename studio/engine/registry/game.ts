import type { Scheme } from '../level/document';
import type { Physics } from '../level/physics';
import type { Rect, Size } from '../maths/geometry';

/** Where one of a mechanic's numbers is kept in the state. */
export type Slot = number & { readonly brand: 'slot' };

/** The real window, never the turned one. */
export interface LevelWindow extends Size {
  scheme: Scheme;
}

/** A block on this tick, in the frame where gravity points down. */
export interface Block extends Rect {
  readonly kind: string;
  /** Another mechanic on this block, by name. */
  mechanic(name: string): Attachment | undefined;
}

/** One mechanic on one block. */
export interface Attachment<Values = unknown, SlotName extends string = string> {
  readonly block: Block;
  readonly params: Values;
  readonly slots: Readonly<Record<SlotName, Slot>>;
  /** Cycles run so far, by the mechanic's `cycle`. Only its fractional part may affect the game. */
  readonly cycles: number;
  /** Every attachment of this mechanic in the level, in order, and this one's place among them. */
  readonly peers: readonly Attachment<Values, SlotName>[];
  readonly rank: number;
}

/** What a hook sees and may change. Positions are the player's top left corner, with gravity pointing down. */
export interface Game {
  x: number;
  y: number;
  vx: number;
  vy: number;
  readonly w: number;
  readonly h: number;
  readonly grounded: boolean;
  /** Whether jump was newly pressed on this tick, and has not yet been spent on a jump. */
  readonly jumpPressed: boolean;
  /** Downward speed just before landing, for `land`. */
  readonly fallSpeed: number;
  /** The ground's grip on this tick, in px/s². Set them in `carry`. */
  acceleration: number;
  braking: number;
  /** Seconds in a tick. */
  readonly dt: number;
  readonly physics: Readonly<Physics>;
  readonly window: Readonly<LevelWindow>;

  get(slot: Slot): number;
  set(slot: Slot, value: number): void;
  /** Starts a `timer` slot. Setting it to 0 stops it. */
  start(slot: Slot): void;
  /** Seconds since a `timer` slot was started, or 0 while it is stopped. */
  elapsed(slot: Slot): number;
  /** Sends the player upward at `speed`, off the ground. */
  launch(speed: number): void;
  kill(): void;
}
