import type { Point } from 'playproof/plugin';
import type { Beat } from '../timeline';

/** One way to play a leg. */
export interface Play {
  beats: Beat[];
  /** The tick of its hardest press, from the leg's start, and by how many ticks that may be early or late. */
  press?: { tick: number; early: number; late: number };
}

/** A window of this many ticks, a third of a second, is not measured any further. */
export const AMPLE = 40;

export const windowOf = ({ press }: Play): number => (press ? press.early + press.late + 1 : Infinity);

export interface Jump {
  /** Of the block that it lands on, or else of the one that it leaves. */
  pointer: string;
  /** When jump is pressed, in the forgiving run. */
  tick: number;
  earlyMs: number;
  lateMs: number;
  /** The whole window. */
  ms: number;
  /** The player's centre in the world, from the press to the landing. */
  arc: Point[];
}
