// What the text, 2D and 3D views draw: plain data, with no rule left to apply.
import type { Shape } from '../registry/look';
import type { Side } from '../theme/document';
import type { Hex } from './hex';
import type { GridCells } from './rows';

/** The look of a terrain, a piece or a tray item. */
export interface Art {
  title: string;
  /** For the text view: one character. */
  glyph: string;
  /** A CSS colour: its body, under its shapes. */
  color: string;
  /** A `marble` wears the skin of its `side`. A `tile` is a hexagon, a `pawn` stands on the cell, and a `chip` is a small square. */
  body: 'marble' | 'tile' | 'pawn' | 'chip';
  side?: Side;
  /** An emblem, in px from its middle, on a cell whose neighbours are 100 px away. */
  shapes?: readonly Shape[];
  /** Two or three characters that are printed on it. */
  label?: string;
  /** What it does, in a sentence. */
  hint?: string;
  /** For a terrain in 3D: how far it stands proud, in those px. */
  height?: number;
  /** For a terrain: its emblem is only decoration, so a map varies it, and leaves it off most low ground. */
  isScenery?: boolean;
}

/** The part that changes only with the document. */
export interface BoardScene {
  grid: GridCells;
  cells: 'cups' | 'tiles';
  /** By the letter of the terrain: a key of `art`. */
  terrains: Readonly<Record<string, string>>;
  art: Readonly<Record<string, Art>>;
}

/** From `q` and `r`, in cells. */
export interface CellWindow extends Hex {
  width: number;
  height: number;
}

/** Something on a cell. `art` is a key of the ruleset's `art`. */
export interface Piece extends Hex {
  /** Lasts from one snapshot to the next, so that a view can move it, into the gutter too. */
  id: number;
  art: string;
}

export interface Ejected {
  id: number;
  art: string;
  /** The place past the edge to which it was pushed. Left out for one that was off before the game was set up. */
  exit?: Hex;
}

/** One thing in a tray. */
export interface TrayItem {
  /** What offers call it. It never looks like the name of a cell. */
  id: string;
  /** One with no art is a button. */
  art?: string;
  label?: string;
  count?: number;
  isSpent?: boolean;
}

/** Things off the board: dice, stores, offers. */
export interface Tray {
  title: string;
  items: readonly TrayItem[];
}

/** A player, as the table shows them. */
export interface Seat {
  name: string;
  /** A key of `art`, for its badge. */
  art: string;
  score: number;
  facts: readonly { label: string; value: string | number }[];
}

/** What the text, 2D and 3D views draw of a position. */
export interface BoardSnapshot {
  pieces: readonly Piece[];
  gutter: readonly Ejected[];
  /** What the last action moved. `from` is left out for something that was put down. */
  lastMove: readonly { from?: Hex; to: Hex }[];
  /** Pieces that the other side could take with its next move. */
  threats: readonly Hex[];
  seats: readonly Seat[];
  /** Whose own board this is, where each has one. */
  shownSeat?: number;
  trays: readonly Tray[];
  /** Such as "Black to move". */
  status: string;
  /** What a view too small for the board keeps in sight. */
  focus?: Hex;
}
