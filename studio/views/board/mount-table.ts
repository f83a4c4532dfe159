import type { Hex } from '../../engine/board/hex';
import { layoutOfScene, restsInGutter, type BoardLayout, type GutterRest } from '../../engine/board/layout';
import type { BoardScene } from '../../engine/board/snapshot';
import type { Point } from '../../engine/maths/geometry';
import type { Dressing } from '../board-view';
import { DEFAULT_CAMERA, eased } from '../camera';
import type { Camera, MountTableView, TableListener, TablePicture, TableView } from '../table-view';
import { FlatBoard } from './flat-board';
import { listenForGestures } from './gestures';
import { fitSquare, openHolder, type Holder } from './holder';
import { Motion } from './motion';
import { Placement } from './placement';
import { blankSheet } from './sheet';
import { paintTablePieces } from './table-pieces';
import { Terrain } from './terrain';
import { hintAt, tooltipOf } from './tooltip';

/** A slow frame counts for no more than this, so that a move is still seen. */
const LONGEST_STEP_SECONDS = 0.1;

const flattened = ({ azimuth }: Camera): Camera => ({ ...DEFAULT_CAMERA, azimuth });

function setOut(scene: BoardScene, previous?: BoardLayout): { layout: BoardLayout; terrain?: Terrain } {
  const layout = layoutOfScene(scene, previous);
  return { layout, terrain: scene.cells === 'tiles' ? new Terrain(scene, layout) : undefined };
}

class FlatTable {
  private readonly pen = blankSheet(1);
  private readonly board = new FlatBoard(this.pen);
  private readonly motion = new Motion();
  private readonly holder: Holder;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private dressing: Dressing | undefined;
  private shown:
    { picture: TablePicture; layout: BoardLayout; terrain?: Terrain; inGutter: GutterRest[] } | undefined;
  private camera = DEFAULT_CAMERA;
  /** Where a drag has asked the board to be, while it lasts. */
  private draggedTo: number | undefined;
  private pointer: Point | undefined;
  private hovered: Hex | undefined;
  private frame = 0;
  private lastFrameMs: number | undefined;

  constructor(
    container: HTMLElement,
    private readonly listener: TableListener,
  ) {
    const { canvas } = this.pen;
    this.holder = openHolder(container, canvas, () => this.paint());
    this.holder.setBusy(true);
    const { signal } = this.holder;
    document.fonts.addEventListener('loadingdone', () => this.schedule(), { signal });
    listenForGestures(
      canvas,
      {
        tap: (point) => {
          const cell = this.cellAt(point);
          if (cell) listener.tap(cell);
        },
        turn: (degrees) => this.turn(degrees),
        release: () => {
          if (this.draggedTo !== undefined) this.schedule();
          this.draggedTo = undefined;
        },
        hover: (point) => {
          this.pointer = point;
          if (this.followPointer()) this.schedule();
        },
      },
      signal,
    );
  }

  dress(dressing: Dressing): void {
    this.dressing = dressing;
    this.schedule();
  }

  draw(picture: TablePicture): void {
    const { scene, snapshot, camera } = picture;
    const before = this.shown?.picture;
    const { layout, terrain } = before?.scene === scene ? this.shown! : setOut(scene, this.shown?.layout);
    const inGutter =
      scene.cells === 'cups'
        ? restsInGutter(layout, snapshot.gutter, picture.gutter, scene.art, camera.azimuth)
        : [];
    const isSameBoard = before?.scene === scene && before.snapshot.shownSeat === snapshot.shownSeat;
    // With the same snapshot, only the gutter's line can have moved.
    const glides =
      isSameBoard && (picture.glides || before.snapshot === snapshot) && !this.reducedMotion.matches;
    if (!isSameBoard) this.motion.stop();
    this.motion.aim(layout, snapshot.pieces, inGutter, glides);
    if (!before) this.camera = flattened(camera);
    this.shown = { picture, layout, terrain, inGutter };
    this.schedule();
  }

  cellAt({ x, y }: Point): Hex | undefined {
    if (!this.shown) return undefined;
    const { corner, placement } = this.onPage(this.shown.layout);
    const point = placement.toBoard({ x: x - corner.x, y: y - corner.y });
    return this.shown.layout.cellAt(point.x, point.y);
  }

  pointOf(cell: Hex): Point {
    if (!this.shown) return { x: 0, y: 0 };
    const { corner, placement } = this.onPage(this.shown.layout);
    const { x, y } = placement.toScreen(this.shown.layout.centreOf(cell));
    return { x: corner.x + x, y: corner.y + y };
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.holder.dispose();
  }

  /** From the holder, since the canvas has no size until it is first painted. */
  private onPage(layout: BoardLayout): { corner: Point; placement: Placement } {
    const { left, top, width, height } = this.holder.element.getBoundingClientRect();
    const side = Math.min(width, height);
    return {
      corner: { x: left + (width - side) / 2, y: top + (height - side) / 2 },
      placement: Placement.fitting(layout, side, this.camera.azimuth),
    };
  }

  private turn(degrees: number): void {
    if (!this.shown) return;
    const azimuth = ((this.draggedTo ?? this.camera.azimuth) + degrees + 360) % 360;
    [this.draggedTo, this.pointer] = [azimuth, undefined];
    this.listener.steer({ ...this.shown.picture.camera, azimuth, isAutoRotating: false });
  }

  /** Whether the pointer is now over another cell. */
  private followPointer(): boolean {
    const picture = this.shown?.picture;
    const cell = this.pointer && this.cellAt(this.pointer);
    const { canvas } = this.pen;
    const tooltip = picture && cell ? tooltipOf(picture, cell) : '';
    if (canvas.title !== tooltip) canvas.title = tooltip;
    const isLive = picture && cell && hintAt(picture, cell);
    canvas.style.cursor = this.draggedTo !== undefined ? 'grabbing' : isLive ? 'pointer' : '';
    const hovered = picture?.readOnly ? undefined : cell;
    if (hovered?.q === this.hovered?.q && hovered?.r === this.hovered?.r) return false;
    this.hovered = hovered;
    return true;
  }

  private schedule(): void {
    if (this.holder.signal.aborted) return;
    this.holder.setBusy(true);
    this.frame ||= requestAnimationFrame(() => this.paint());
  }

  private paint(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { dressing, shown, motion } = this;
    if (!dressing || !shown || !fitSquare(this.pen.canvas, this.holder)) return;
    const { picture, layout, terrain, inGutter } = shown;
    const now = performance.now();
    const seconds = this.lastFrameMs === undefined ? 1 / 60 : (now - this.lastFrameMs) / 1000;
    const isDragged = this.draggedTo !== undefined;
    const wanted = flattened(picture.camera);
    this.camera = isDragged || this.reducedMotion.matches ? wanted : eased(this.camera, wanted, seconds);
    motion.advance(Math.min(seconds, LONGEST_STEP_SECONDS), dressing.theme.recipe.trail?.seconds ?? 0);
    this.followPointer();

    const { hovered } = this;
    const placement = Placement.fitting(layout, this.pen.canvas.width, this.camera.azimuth);
    this.board.paint({
      theme: dressing.theme,
      layout,
      placement,
      isTurning: isDragged || this.camera !== wanted,
      terrain,
      pieces: {
        inputs: [picture, hovered, motion.clock, dressing.skin.black, dressing.skin.white],
        paint: (pen) =>
          paintTablePieces(pen, { dressing, picture, layout, placement, motion, inGutter, hovered }),
      },
    });
    const isAtRest = motion.isAtRest && this.camera === wanted;
    this.lastFrameMs = isAtRest ? undefined : now;
    if (isAtRest) this.holder.setBusy(false);
    else this.schedule();
  }
}

/** It paints at most once for each frame of the screen, and not at all while it is at rest. */
export const mountFlatTable: MountTableView = (container, listener): TableView => {
  const table = new FlatTable(container, listener);
  return {
    dress: (dressing) => table.dress(dressing),
    draw: (picture) => table.draw(picture),
    cellAt: (point) => table.cellAt(point),
    pointOf: (cell) => table.pointOf(cell),
    dispose: () => table.dispose(),
  };
};
