// One stroke of a brush. It changes the grid in place while the pointer is down, and the document at its end.
import type { BoardDocument } from '../../../engine/board/document';
import { DIRECTIONS } from '../../../engine/board/grid';
import { hexagonOf, hexAt, hexCentre, hexKey, type Hex } from '../../../engine/board/hex';
import { LARGEST_SIDE, writeRow, type GridCells } from '../../../engine/board/rows';
import type { CellWindow, Piece } from '../../../engine/board/snapshot';
import type { Brush, RulesetInfo } from '../../../engine/registry/ruleset';
import { nameAt, reframed, renamedAction, renamer, tightFrame, withCellsRenamed } from './frame';
import { isSingle, oppositeOf, withPieces, withPiecesListed } from './pieces';
import { centreOf, imagesUnder, type Image, type Symmetry } from './symmetry';

export type Paint =
  | { type: 'terrain'; letter: string }
  | { type: 'die'; number: number }
  | { type: 'piece'; brush: Brush }
  /** Takes pieces off. */
  | { type: 'lift' }
  /** Takes cells away, with what is on them. */
  | { type: 'erase' };

export interface Pen {
  paint: Paint;
  /** 1 is one cell, and each size more is another ring. */
  size: number;
  symmetry: Symmetry;
  swapsSides: boolean;
}

/** A board as the editor holds it, before its moves. */
export interface Sheet {
  board: BoardDocument;
  info: RulesetInfo;
  grid: GridCells;
  pieces: readonly Piece[];
  /** The ruleset's account of its start, which lists what a named layout only implies. */
  position: Record<string, unknown>;
}

const alone = ({ q, r }: Hex): Image[] => [{ q, r, isOpposite: false }];

/** Gives the cells under the pen at a place, each followed by its images. */
export function footprintOf(
  { paint, size, symmetry }: Pen,
  centre: () => Hex,
  info: RulesetInfo,
): (at: Hex) => Image[][] {
  const isOne = paint.type === 'piece' && isSingle(paint.brush, info);
  const [disc, imagesOf] = [
    hexagonOf(isOne ? 0 : size - 1),
    isOne || symmetry === 'none' ? alone : imagesUnder(symmetry, centre()),
  ];
  return (at) => disc.map(({ q, r }) => imagesOf({ q: at.q + q, r: at.r + r }));
}

/** Neighbours all the way, after `from` and as far as `to`. */
function lineBetween(from: Hex, to: Hex): Hex[] {
  const [q, r] = [to.q - from.q, to.r - from.r];
  const steps = Math.max(1, Math.abs(q), Math.abs(r), Math.abs(q + r));
  return Array.from({ length: steps }, (_, step) => {
    const { x, y } = hexCentre({
      q: from.q + (q * (step + 1)) / steps,
      r: from.r + (r * (step + 1)) / steps,
    });
    // Off the exact edge between two cells, where rounding could go either way.
    return hexAt(x + 1e-6, y + 2e-6);
  });
}

/** Above those of any ruleset, so that no view takes a new piece for one that has moved. */
let nextPieceId = 2 ** 30;

export class Stroke {
  /** The sheet's own, until the stroke passes its edge. */
  grid: GridCells;
  /** Where `grid` lies, in the sheet's coordinates. All else that is kept here is in those too. */
  frame: CellWindow;
  /** Whether any cell was left out for the limit on a board's size. */
  metLimit = false;
  private readonly footprint: (at: Hex) => Image[][];
  private readonly standing: Map<string, Piece>;
  /** The looks of the pieces that can be moved, and never taken off. */
  private readonly singles: Set<string>;
  private readonly painted = new Map<string, { cell: Hex; brush: Brush | null }>();
  /** A mirror image never paints over what the pen itself has. */
  private readonly touched = new Set<string>();
  private readonly changedRows = new Set<number>();
  private listed: readonly Piece[] | undefined;
  private last: Hex | undefined;

  constructor(
    private readonly sheet: Sheet,
    private readonly pen: Pen,
  ) {
    const { grid, pieces, info } = sheet;
    this.grid = grid;
    this.listed = pieces;
    this.frame = { q: 0, r: 0, width: grid.width, height: grid.height };
    this.footprint = footprintOf(pen, () => centreOf(grid), info);
    this.standing = new Map(pieces.map((piece) => [hexKey(piece), piece]));
    this.singles = new Set(info.brushes.filter((brush) => isSingle(brush, info)).map(({ art }) => art));
  }

  /** The same list until one of them changes, so that a view need not sort them again. */
  get pieces(): readonly Piece[] {
    return (this.listed ??= [...this.standing.values()].map((piece) => ({
      ...piece,
      ...this.inGrid(piece),
    })));
  }

  /** Paints from the last place to this one. It and the changed cells that are returned are places in `grid`. */
  moveTo({ q, r }: Hex): Hex[] {
    const to = { q: q + this.frame.q, r: r + this.frame.r };
    const orbits = lineBetween(this.last ?? to, to).flatMap(this.footprint);
    this.last = to;
    if (this.pen.paint.type === 'terrain') this.makeRoom(orbits.flat());
    const changed: Hex[] = [];
    for (const orbit of orbits) {
      const die = this.dieFor(orbit[0]);
      for (const [index, cell] of orbit.entries()) {
        if (index > 0 && this.touched.has(hexKey(cell))) continue;
        if (index === 0 && this.pen.swapsSides) this.touched.add(hexKey(cell));
        if (!this.paintCell(cell, die)) continue;
        this.changedRows.add(cell.r);
        changed.push(this.inGrid(cell));
      }
    }
    return changed;
  }

  /** The sheet that it leaves. Undefined if it changed nothing. */
  finish(): Sheet | undefined {
    const { sheet, changedRows, painted } = this;
    if (changedRows.size === 0 && painted.size === 0) return undefined;
    const tight = changedRows.size > 0 && this.pen.paint.type === 'erase' && tightFrame(this.grid);
    if (tight) this.reframe(tight);

    const { info, grid } = sheet;
    const isRenamed = this.frame.q !== 0 || this.frame.r + this.frame.height !== grid.height;
    // A default, such as "the middle", may mean another cell in another outline.
    let board = withPiecesListed(sheet.board, sheet.position, info);
    if (painted.size === 0 && this.grid === grid) board = sheet.board;
    const named = [...painted.values()].map(
      ({ cell, brush }) => [nameAt(cell, grid.height)!, brush] as const,
    );
    board = withPieces(board, new Map(named), info);
    if (isRenamed) board = this.renamed(board);
    if (changedRows.size > 0) board = { ...board, grid: this.rows() };
    const position = painted.size > 0 || this.grid !== grid ? board.position! : sheet.position;
    return { board, info, position, grid: this.grid, pieces: this.pieces };
  }

  private inGrid({ q, r }: Hex): Hex {
    return { q: q - this.frame.q, r: r - this.frame.r };
  }

  private indexOf(cell: Hex): number | undefined {
    const [{ q, r }, { width, height }] = [this.inGrid(cell), this.grid];
    return q >= 0 && q < width && r >= 0 && r < height ? r * width + q : undefined;
  }

  private reframe(frame: CellWindow): void {
    if (frame.width === this.frame.width && frame.height === this.frame.height) return;
    this.grid = reframed(this.grid, { ...frame, ...this.inGrid(frame) });
    this.frame = frame;
    this.listed = undefined;
  }

  private makeRoom(cells: readonly Hex[]): void {
    let frame = this.frame;
    for (const cell of cells) {
      const [q, r] = [Math.min(frame.q, cell.q), Math.min(frame.r, cell.r)];
      const width = Math.max(frame.q + frame.width, cell.q + 1) - q;
      const height = Math.max(frame.r + frame.height, cell.r + 1) - r;
      if (Math.max(width, height) > LARGEST_SIDE) this.metLimit = true;
      else frame = { q, r, width, height };
    }
    this.reframe(frame);
  }

  /** For a new cell: a number that none of its neighbours has. */
  private dieFor({ q, r }: Hex): number {
    if (!this.sheet.info.hasDice) return 0;
    const near = DIRECTIONS.map(
      (step) => this.grid.dice[this.indexOf({ q: q + step.q, r: r + step.r }) ?? -1],
    );
    const numbers = [0, 1, 2, 3, 4, 5].map((turn) => (Math.abs(q + 3 * r + turn) % 6) + 1);
    return numbers.find((number) => !near.includes(number)) ?? numbers[0];
  }

  /** Returns whether the grid changed. */
  private paintCell(cell: Image, newDie: number): boolean {
    const [{ paint, swapsSides }, { terrains, dice }] = [this.pen, this.grid];
    const at = this.indexOf(cell);
    if (at === undefined || (paint.type !== 'terrain' && terrains[at] === 0)) return false;
    const [terrain, die] = [terrains[at], dice[at]];
    if (paint.type === 'terrain') [terrains[at], dice[at]] = [paint.letter.charCodeAt(0), die || newDie];
    else if (paint.type === 'die') dice[at] = paint.number;
    else if (paint.type === 'piece')
      this.put(cell, swapsSides && cell.isOpposite ? oppositeOf(paint.brush, this.sheet.info) : paint.brush);
    else if (this.put(cell, null) && paint.type === 'erase') terrains[at] = dice[at] = 0;
    return terrains[at] !== terrain || dice[at] !== die;
  }

  /** Returns whether the cell now holds that. */
  private put({ q, r }: Hex, brush: Brush | null): boolean {
    const key = hexKey({ q, r });
    const held = this.standing.get(key)?.art;
    if (held === brush?.art) return true;
    if (held !== undefined && this.singles.has(held)) return false;
    if (brush && this.singles.has(brush.art))
      for (const [other, piece] of this.standing) {
        if (piece.art !== brush.art) continue;
        this.standing.delete(other);
        this.painted.set(other, { cell: piece, brush: null });
      }
    if (brush) this.standing.set(key, { q, r, id: nextPieceId++, art: brush.art });
    else this.standing.delete(key);
    this.painted.set(key, { cell: { q, r }, brush });
    this.listed = undefined;
    return true;
  }

  private renamed(board: BoardDocument): BoardDocument {
    const { info, grid } = this.sheet;
    const rename = renamer(grid.height, this.frame);
    return {
      ...board,
      position: withCellsRenamed(info.position, board.position, rename),
      settings: withCellsRenamed(info.settings, board.settings, rename),
      goal: board.goal && withCellsRenamed(info.goals[board.goal.type], board.goal, rename),
      moves: board.moves?.map((action) => renamedAction(action, rename)),
    };
  }

  /** Rows that were written with no spaces stay that way. */
  private rows(): string[] {
    const { grid, sheet, changedRows } = this;
    const written = sheet.board.grid;
    const isTight = written?.every((row) => !row.includes(' '));
    return Array.from({ length: grid.height }, (_, r) => {
      if (written?.[r] !== undefined && grid === sheet.grid && !changedRows.has(r)) return written[r];
      return isTight ? writeRow(grid, r).replaceAll(' ', '') : writeRow(grid, r);
    });
  }
}
