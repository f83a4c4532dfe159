import type { Physics } from '../level/physics';
import type { Point, Rect, Size } from '../maths/geometry';
import type { Attachment, Game, LevelWindow } from './game';
import type { Look } from './look';
import type { ParamSchema, Params } from './param-schema';

/** A number that a mechanic keeps in the state. It starts at 0. */
export interface SlotSpec {
  /** The solver treats values closer than this as the same. */
  resolution: number;
  /** One number for the whole level, in place of one for each block. */
  shared?: boolean;
  /** For `game.start` and `game.elapsed`. The solver compares the time elapsed. */
  timer?: boolean;
  /** Makes a checkpoint: in play, a death goes back to the last tick on which this slot changed. */
  saves?: boolean;
}

type Hook<Own, Result = void> = (game: Game, own: Own) => Result;

/** In the order in which a tick calls them. A hook keeps nothing outside its slots. */
export interface Hooks<Own> {
  /** After the player spawns, and after each quarter turn. */
  arrive?: Hook<Own>;
  /** First in every tick, once for the whole level. */
  begin?: Hook<readonly Own[]>;
  /** Whether the block is there on this tick. Changes nothing; called only when the answer matters. */
  present?: Hook<Own, boolean>;
  /** Moves `own.block` from where it rests. Changes nothing else; called only when the answer matters. */
  place?: Hook<Own>;
  /** The player stands on the block, and has already moved with it. */
  carry?: Hook<Own>;
  /** The player overlaps the block, after steering and before moving. */
  push?: Hook<Own>;
  /** After the ordinary jump and before gravity, once for the whole level. */
  control?: Hook<readonly Own[]>;
  /** The player ends its move on top of the block. */
  land?: Hook<Own>;
  /** The player ends the tick overlapping the block. */
  touch?: Hook<Own>;
  /** Whether the player has yet to reach this block. The goal stays shut while any block is wanted. */
  wanted?: Hook<Own, boolean>;
  /** For the views only: how close the block is to vanishing or striking, from 0 to 1. */
  strain?: Hook<Own, number>;
}

/** Window widths and heights that the solver should try. */
export interface SizesToTry {
  widths?: readonly number[];
  heights?: readonly number[];
}

/** Pixels added to what the builder lets a jump span. */
export interface ExtraReach {
  rise: number;
  gap: number;
}

/** All that a mechanic can do to get the player further. The solver's bounds take it as a promise. */
export interface Reach extends Partial<ExtraReach> {
  /** Upward speed that landing on the block gives, in px/s. The builder does not count it. */
  launch?: number;
  /** It can take the player past the run speed. The builder does not count it. */
  drift?: boolean;
}

/** A mechanic whose name is also a `kind` of extra: a block that the player passes through. */
export interface OwnBlock<Values> {
  /** The size that the studio gives a new one. */
  size: Size;
  /** Its look turns with gravity, as it acts in the frame where gravity points down. */
  turnsWithGravity?: boolean;
  /** Lets a step carry one, and says where. `width` is the step's declared `w`. */
  onStep?: (step: Rect, width: number, params: Values) => Rect;
}

interface MechanicOf<Schema, Values, SlotName extends string> {
  /** Its key on a step or an extra. Give the bare name: documents write `plugin/name`. */
  name: string;
  /** Its name in forms and menus. */
  title: string;
  /** For authors. */
  description: string;
  /** For players: what it does, in a sentence. */
  hint: string;
  /** A JSON Schema, usually of an object. Validation, completion, the form and the types that hooks see come from it. */
  params: Schema;
  /** The kinds of block that it may be put on. A step is a `solid`. Any kind, if left out. */
  on?: readonly string[];
  /** Makes its key a `kind` of extra too. */
  block?: OwnBlock<Values>;
  /** Whether the goal takes it from the step that it stands on. */
  passesToGoal?: boolean;
  /** The numbers that it keeps, by name. It may keep nothing elsewhere, or rewind and proofs go wrong. */
  slots?: Record<SlotName, SlotSpec>;
  /** Whether the block exists in this window and colour scheme. */
  exists?: (levelWindow: LevelWindow, params: Values) => boolean;
  /** Drives `own.cycles`. The period is in seconds, and the phase in cycles. */
  cycle?: (params: Values) => { period: number; phase: number };
  /** How far `place` may move the block along each axis. Any distance, if left out. */
  sweep?: (params: Values) => Point;
  /** If left out, it may help any jump, and the builder refuses none in a level that uses it. */
  reach?: 'unchanged' | ((params: Values, physics: Physics) => Reach);
  /** A promise that touching the block always kills. */
  deadly?: boolean;
  /** Window sizes at which `exists` changes, for the solver to try. */
  sizesToTry?: (params: Values) => SizesToTry;
  /** What it does in each phase of a tick. */
  hooks?: Hooks<Attachment<Values, SlotName>>;
  /** Its shapes, for a block of this size. Pure: the same arguments give the same look. */
  look?: (size: Size, params: Values) => Look;
}

/** A mechanic as the engine holds it, with its own types forgotten. */
export type Mechanic = MechanicOf<ParamSchema, unknown, string>;

/** Declares something that a level's steps and extras can do. The types of its parameters and slots are inferred. */
export function defineMechanic<const Schema extends ParamSchema, SlotName extends string = never>(
  mechanic: MechanicOf<Schema, Params<Schema>, SlotName>,
): Mechanic {
  return mechanic as unknown as Mechanic;
}
