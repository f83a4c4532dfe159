// The cells that stand on the slab: all of a small board, or a patch of a large one.
import { HexGrid, NO_CELL } from '../../../engine/board/grid';
import { hexagonOf, hexAt, type Hex } from '../../../engine/board/hex';
import { layoutFor, layoutOfScene, type BoardLayout } from '../../../engine/board/layout';
import type { Art, BoardScene, CellWindow } from '../../../engine/board/snapshot';
import { clamp, type Point } from '../../../engine/maths/geometry';
import { isLarge, type TablePicture } from '../../table-view';
import { MOST_RISE } from './relief-geometry';

export const PATCH_RADIUS = 7;
/** The most cells by which a patch scrolls. Any further, and it jumps. */
export const MOST_SCROLL = 2;
/** In px. The lowest terrain clears the theme's relief. */
const GROUND = MOST_RISE + 1;
const MOST_HEIGHT = 100;
const ORIGIN: Hex = { q: 0, r: 0 };

const moved = (cell: Hex, by: Hex): Hex => ({ q: cell.q + by.q, r: cell.r + by.r });

export const stepsBetween = (a: Hex, b: Hex): number =>
  Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q - b.q + a.r - b.r));

export class Site {
  readonly layout: BoardLayout;
  private readonly grid: HexGrid;

  /** With a `focus`, it is the patch round that. */
  constructor(
    readonly scene: BoardScene,
    readonly focus?: Hex,
    previous?: BoardLayout,
  ) {
    this.grid = new HexGrid(scene.grid);
    // Tiles come and go on one slab, but cups are carved into it.
    const isKept = (step: Hex): boolean => scene.cells === 'tiles' || this.exists(moved(step, focus!));
    this.layout = focus
      ? layoutFor(hexagonOf(PATCH_RADIUS).filter(isKept), previous, scene.cells)
      : layoutOfScene(scene, previous);
  }

  /** The part of a large board that is in sight. */
  get window(): CellWindow | undefined {
    const side = 2 * PATCH_RADIUS + 1;
    return (
      this.focus && {
        ...moved(this.focus, { q: -PATCH_RADIUS, r: -PATCH_RADIUS }),
        width: side,
        height: side,
      }
    );
  }

  exists({ q, r }: Hex): boolean {
    return this.grid.cellAt(q, r) !== NO_CELL;
  }

  shows(cell: Hex): boolean {
    return this.exists(cell) && (!this.focus || stepsBetween(cell, this.focus) <= PATCH_RADIUS);
  }

  /** `beyond` adds rings round a patch. */
  cells(beyond = 0): readonly Hex[] {
    const { focus } = this;
    if (!focus) return this.layout.cells;
    return hexagonOf(PATCH_RADIUS + beyond)
      .map((step) => moved(step, focus))
      .filter((cell) => this.exists(cell));
  }

  centreOf({ q, r }: Hex): Point {
    const origin = this.focus ?? ORIGIN;
    return this.layout.centreOf({ q: q - origin.q, r: r - origin.r });
  }

  cellAt({ x, y }: Point): Hex | undefined {
    const [origin, { pitch }] = [this.layout.centreOf(ORIGIN), this.layout];
    const cell = moved(hexAt((x - origin.x) / pitch, (y - origin.y) / pitch), this.focus ?? ORIGIN);
    return this.shows(cell) ? cell : undefined;
  }

  nameOf({ q, r }: Hex): string {
    return this.grid.nameOf(this.grid.cellAt(q, r));
  }

  dieOf({ q, r }: Hex): number {
    return this.grid.dieOf(this.grid.cellAt(q, r));
  }

  terrainOf({ q, r }: Hex): Art | undefined {
    return this.scene.art[this.scene.terrains[this.grid.terrainOf(this.grid.cellAt(q, r))]];
  }

  /** The height of the top of its terrain, or of its cup's lip. */
  floorOf(cell: Hex): number {
    if (this.scene.cells === 'cups' || !this.exists(cell)) return 0;
    return GROUND + (clamp(this.terrainOf(cell)?.height ?? 0, 0, MOST_HEIGHT) * this.layout.pitch) / 100;
  }

  /** From 1 down to 0: what scrolls off a patch shrinks away before it meets the frame. */
  sizeAt({ x, y }: Point): number {
    const { layout } = this;
    return this.focus ? clamp(-layout.edgeAt(x, y).offset / (0.58 * layout.pitch), 0, 1) : 1;
  }
}

/** `previous` itself while it shows the same cells. */
export function siteFor({ scene, snapshot, cursor }: TablePicture, previous?: Site): Site {
  const isSameScene = previous?.scene === scene;
  if (!isLarge(scene)) return isSameScene ? previous : new Site(scene, undefined, previous?.layout);
  const middle = { q: scene.grid.width >> 1, r: scene.grid.height >> 1 };
  const { q, r } = snapshot.focus ?? cursor ?? (isSameScene ? previous.focus! : middle);
  return isSameScene && stepsBetween(previous.focus!, { q, r }) === 0
    ? previous
    : new Site(scene, { q, r }, previous?.layout);
}
