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
  /** `solid`, `goal`, or the key of a mechanic that is a block of its own. */
  readonly kind: string;
  /** Another mechanic on this block, by name. */
  mechanic(name: string): Attachment | undefined;
}

/** One mechanic on one block. */
export interface Attachment<Values = unknown, SlotName extends string = string> {
  /** The step or extra that it is on. */
  readonly block: Block;
  /** As the level gives them, with their defaults filled in. */
  readonly params: Values;
  /** For `game.get` and `game.set`, by the names that the mechanic declares. */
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
  /** Speed to the right, in px/s. */
  vx: number;
  /** Speed downward, in px/s. */
  vy: number;
  /** The player's width: 22 px. */
  readonly w: number;
  /** The player's height: 30 px. */
  readonly h: number;
  /** Whether the player stands on a block or on the floor. */
  readonly grounded: boolean;
  /** Whether jump was newly pressed on this tick, and has not yet been spent on a jump. */
  readonly jumpPressed: boolean;
  /** Downward speed just before landing, for `land`. */
  readonly fallSpeed: number;
  /** The ground's grip on this tick, in px/s². Set them in `carry`. */
  acceleration: number;
  /** As `acceleration`, while no direction is held. */
  braking: number;
  /** Seconds in a tick. */
  readonly dt: number;
  /** The level's, with every default filled in. */
  readonly physics: Readonly<Physics>;
  readonly window: Readonly<LevelWindow>;

  /** Reads a slot. Each starts at 0. */
  get(slot: Slot): number;
  /** Writes a slot. Slots are all that rewind and the solver restore. */
  set(slot: Slot, value: number): void;
  /** Starts a `timer` slot. Setting it to 0 stops it. */
  start(slot: Slot): void;
  /** Seconds since a `timer` slot was started, or 0 while it is stopped. */
  elapsed(slot: Slot): number;
  /** Sends the player upward at `speed`, off the ground. */
  launch(speed: number): void;
  /** Puts the player elsewhere, off the ground, with the speed that it had. */
  teleport(x: number, y: number): void;
  /**
   * Brings a block's rectangle up to date, and says whether it is there. Call it before reading any block but
   * the one that the player meets in `carry`, `push`, `land` or `touch`.
   */
  locate(block: Block): boolean;
  /** Every attachment of another mechanic, by its key in documents. The types are the caller's word. */
  attachmentsOf<Values = unknown, SlotName extends string = string>(
    key: string,
  ): readonly Attachment<Values, SlotName>[];
  /** Ends the run. */
  kill(): void;
}
