// All that calls a plugin sits behind this interface. Only plain data crosses it, so the runtime can be put in a
// worker unchanged. Levels must have passed the schema before they are sent.
import type { LevelDocument, Scheme, Witness } from '../level/document';
import type { Outline } from '../level/outline';
import type { GameEvent, Scene, Snapshot } from '../level/snapshot';
import type { Point, Size } from '../maths/geometry';
import type { AuditResult } from '../registry/audit';
import type { MechanicInfo } from '../registry/registry';
import type { Repair } from '../repair/repair';
import type { Proof, ProofOptions } from '../solver/proof';

export type PlayAction =
  /**
   * Back to the spawn, ending any watching. A window or scheme that is left out stays as it is now. `from` is the
   * pointer of a step to start on, which a death then goes back to, or `true` for the same step as last time.
   */
  | { type: 'restart'; window?: Size; scheme?: Scheme; from?: string | true }
  /** Changes nothing, and is answered with the `recording`. */
  | { type: 'recording' }
  /** `keys` holds the bits of level/keys.ts. While watching, the witness holds the keys instead. */
  | { type: 'advance'; ticks: number; keys: number }
  /** Goes back as far as it can, up to `ticks`, out of a death too. */
  | { type: 'rewind'; ticks: number }
  /** The window then follows over the next ticks, at a hand's speed. Like the next three, ignored without its lever. */
  | { type: 'resize'; window: Size }
  | { type: 'pane'; to: Point }
  | { type: 'scheme'; scheme: Scheme }
  | { type: 'turn'; turn: 1 | 3 }
  /** Shows a witness at a tick. `advance` plays on from there, and stops at its end. */
  | { type: 'watch'; witness: Witness; tick: number };

/** The run being played, won or not, as one clean run: without what was rewound, or lost since a checkpoint. */
export interface Recording {
  witness: Witness;
  /** Why it cannot be replayed, if it cannot. `resized` is a resize in mid-run without the `drag` lever. */
  flaw?: 'resized' | 'from-step' | 'edited' | 'too-long';
}

export interface PlayUpdate {
  /** Sent when it has changed. */
  scene?: Scene;
  /** The last two ticks, to interpolate between. */
  previous: Snapshot;
  current: Snapshot;
  events: GameEvent[];
  recording?: Recording;
}

/** Where a witness goes. */
export interface Route {
  ticks: number;
  /** The player's centre in the world, at each tick from 0. */
  points: Point[];
}

export interface Runtime {
  mechanics(): Promise<MechanicInfo[]>;
  outline(level: LevelDocument): Promise<Outline>;
  /** Searches in slices. A later `prove`, `audit` or `repair` cancels any of the three, which then resolves to null. */
  prove(level: LevelDocument, options?: ProofOptions): Promise<Proof | null>;
  /** `witness` wins the level. */
  audit(level: LevelDocument, witness: Witness, key: string): Promise<AuditResult | null>;
  repair(level: LevelDocument): Promise<Repair[] | null>;
  route(level: LevelDocument, witness: Witness): Promise<Route>;
  /**
   * Opens a level for play, at its spawn: by default in the window and scheme that it opens in. With `resume`, it is
   * an edit of the open level, and the run goes on.
   */
  open(level: LevelDocument, at?: { window?: Size; scheme?: Scheme; resume?: boolean }): Promise<PlayUpdate>;
  act(action: PlayAction): Promise<PlayUpdate>;
}

export const RUNTIME_METHODS = [
  'mechanics',
  'outline',
  'prove',
  'audit',
  'repair',
  'route',
  'open',
  'act',
] as const;
