// All that calls a ruleset sits behind this interface. Only plain data crosses it. Boards must have passed the
// schema before they are sent.
import type { Finding } from '../finding';
import type { Cue, Ending, RulesetInfo } from '../registry/ruleset';
import type { BoardDocument } from './document';
import type { Prospect } from './search/lines';
import type { Strength } from './search/opponent';
import type { BoardProof } from './search/prove';
import type { BoardScene, BoardSnapshot, CellWindow } from './snapshot';

/** Every input, from any view, is one of these. */
export type BoardInput =
  /** A cell's name, or a tray item's id. */
  | { type: 'pick'; name: string }
  /** A whole action, typed or taken from a list. */
  | { type: 'play'; action: string }
  /** Drops the selection, and any action that is waiting for a choice. */
  | { type: 'cancel' }
  /** Shows the position after a move of the list. 0 is the start. */
  | { type: 'go'; move: number }
  | { type: 'step'; to: 'first' | 'previous' | 'next' | 'last' }
  /** Lets moves be made from a replayed position, as a variation; or goes back to the line that it left. */
  | { type: 'explore'; isOn: boolean }
  /** Adds a line from the document's position as a variation, and shows its start. */
  | { type: 'show-line'; line: readonly string[] }
  /** Takes back the last action, and the computer's since. */
  | { type: 'take-back' }
  | { type: 'restart' }
  /** Plays the computer's move, when the lock is `computer`. A later input cancels it. */
  | { type: 'think' }
  | { type: 'configure'; options: SessionOptions };

export interface SessionOptions {
  /** The seat that the computer plays in free play. It needs `canOppose`. */
  computer?: { seat: number; strength: Strength; seed: number } | null;
  /** In a puzzle the computer defends, and the result is told. False lets an author move both sides. */
  isDefended?: boolean;
  /** One of the ruleset's, for the move list. */
  notation?: string;
  /** Whose own board to show. That of the side to move, if null. */
  seat?: number | null;
  /** The part of a large board that is in sight. */
  window?: CellWindow | null;
  isProjector?: boolean;
}

/** Why no move can be made now. */
export type Lock = 'game-over' | 'replay' | 'computer' | 'projector';

export interface Hint {
  /** A cell's name, or a tray item's id. */
  name: string;
  /** `move` and `push` finish an action. `able` can be added to the selection, or start one. */
  type: 'selected' | 'move' | 'push' | 'able';
  /** These two are the action's, on a `move` or a `push`. */
  label?: string;
  cost?: Readonly<Record<string, number>>;
}

export interface ListedMove {
  /** From 1. A move's number in the list never changes. */
  id: number;
  /** The move that it follows, or 0. Those that follow one move are listed together, the one that carries on its line first. */
  after: number;
  seat: number;
  action: string;
  /** In the chosen notation. */
  text: string;
  /** Whether it is on the game's own line. */
  isMain: boolean;
}

/** The public events. Their names and fields are kept for ever. */
export type BoardEvent =
  | {
      type: 'movePlayed';
      action: string;
      seat: number;
      ply: number;
      cue: Cue;
      isVariation: boolean;
      scores: number[];
    }
  | {
      type: 'positionChanged';
      ply: number;
      toMove: number;
      scores: number[];
      position: Record<string, unknown>;
    }
  | { type: 'gameOver'; winners: readonly number[]; summary: string };

export interface BoardUpdate {
  /** Sent by `open`. */
  scene?: BoardScene;
  snapshot: BoardSnapshot;
  hints: Hint[];
  /** The choice that an action is waiting for. Its options are among the hints, and can be listed as buttons. */
  question?: { prompt: string; options: { name: string; label: string }[] };
  lock?: Lock;
  toMove: number;
  ending?: Ending;
  puzzle?: { title: string; result: 'open' | 'solved' | 'failed'; turnsLeft: number };
  /** Sent when it has changed. */
  moves?: ListedMove[];
  /** The move whose position is shown. */
  shown: number;
  isExploring: boolean;
  canOppose: boolean;
  /** What to sound: that of an action played or stepped over, or `select`. */
  cue?: Cue | 'select';
  /** Why the input did nothing. */
  refusal?: string;
  events: BoardEvent[];
}

/** What an editor needs of a document, short of a proof. */
export interface BoardOutline {
  findings: Finding[];
  scene: BoardScene;
  /** These three are from before the document's moves. */
  snapshot: BoardSnapshot;
  toMove: number;
  position: Record<string, unknown>;
  puzzleTitle?: string;
}

export interface BoardRuntime {
  rulesets(): Promise<RulesetInfo[]>;
  outline(board: BoardDocument): Promise<BoardOutline>;
  /** Searches in slices. A later `prove` cancels it, and it then resolves to null. */
  prove(board: BoardDocument, budget?: number): Promise<BoardProof | null>;
  /** In a puzzle, after `line`: what each legal action leads to. Null if a later call cancels it, or past the budget. */
  prospects(board: BoardDocument, line: readonly string[]): Promise<Prospect[] | null>;
  /** A recorded game opens at its end, and a puzzle where it is set. */
  open(board: BoardDocument, options?: SessionOptions): Promise<BoardUpdate>;
  input(input: BoardInput): Promise<BoardUpdate>;
}

export const BOARD_METHODS = ['rulesets', 'outline', 'prove', 'prospects', 'open', 'input'] as const;
