// The board on the map, kept in step with the store, and a step ahead of it from a stroke until its outline comes.
import type { Hex } from '../../../engine/board/hex';
import type { GridCells } from '../../../engine/board/rows';
import type { BoardScene, BoardSnapshot } from '../../../engine/board/snapshot';
import { DEFAULT_CAMERA } from '../../../views/camera';
import type { MapView } from '../../../views/map';
import type { TablePicture, Wash } from '../../../views/table-view';
import { notify } from '../../notices/notices';
import { useStudio } from '../../store';
import { rewrittenBoard } from '../edits/rewrite';
import { Stroke, type Pen, type Sheet } from '../edits/stroke';
import { scoredRegions } from '../regions';
import { strings } from '../strings';
import { infoOf } from './board-stage-store';

export type Marks = Pick<TablePicture, 'cursor' | 'showsCoordinates'> & { washes: Wash[] };

const sizeOf = ({ width, height }: GridCells): string => `${width} ${height}`;

function isSamePlane(a: Uint8Array, b: Uint8Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

const isSameGrid = (a: GridCells, b: GridCells): boolean =>
  sizeOf(a) === sizeOf(b) && isSamePlane(a.terrains, b.terrains) && isSamePlane(a.dice, b.dice);

/** The map repaints the rectangle round a patch, which for mirror images would be most of the board. */
function inBlocks(cells: readonly Hex[]): Iterable<Hex[]> {
  const blocks = new Map<string, Hex[]>();
  for (const cell of cells) {
    const key = `${cell.q >> 5} ${cell.r >> 5}`;
    if (!blocks.get(key)?.push(cell)) blocks.set(key, [cell]);
  }
  return blocks.values();
}

export class SheetView {
  sheet: Sheet | undefined;
  scene: BoardScene | undefined;
  snapshot: BoardSnapshot | undefined;
  stroke: Stroke | undefined;
  /** Where the grid's first cell now lies, from where it lay at first. */
  origin: Hex = { q: 0, r: 0 };
  /** The text that `sheet` is of. */
  private text: string | undefined;
  private scores: Wash[] = [];
  /** The origin of each size of grid that a stroke has left, so that an undo keeps the view still too. */
  private readonly origins = new Map<string, Hex>();

  constructor(private readonly map: MapView) {}

  /** Takes the store's board, if that is of the text and no stroke is under way. */
  follow(): void {
    const studio = useStudio.getState();
    const { text, board, boardOutline: outline } = studio;
    if (this.stroke && text !== this.text) this.cancel();
    if (this.stroke || !board || !outline || (this.scene && outline.text !== text)) return;
    const { scene, snapshot, position } = outline;
    const isAnother = this.sheet?.board.ruleset !== board.ruleset;
    if (isAnother) this.origins.clear();
    if (isAnother || !isSameGrid(this.scene!.grid, scene.grid)) {
      // A copy, since strokes change it in place.
      this.scene = { ...scene, grid: structuredClone(scene.grid) };
      this.moveOrigin(this.origins.get(sizeOf(scene.grid)) ?? this.origin);
    }
    this.sheet = { board, position, info: infoOf(studio)!, grid: this.scene!.grid, pieces: snapshot.pieces };
    [this.snapshot, this.text] = [snapshot, outline.text];
    this.score();
  }

  /** Returns false while the text is broken, or has yet to be read. */
  begin(pen: Pen): boolean {
    if (!this.sheet || this.stroke || this.text !== useStudio.getState().text) return false;
    this.origins.set(sizeOf(this.sheet.grid), this.origin);
    this.stroke = new Stroke(this.sheet, pen);
    return true;
  }

  paintTo(cell: Hex): void {
    const stroke = this.stroke!;
    const changed = stroke.moveTo(cell);
    if (stroke.grid === this.scene!.grid) for (const block of inBlocks(changed)) this.map.patch(block);
    this.show(stroke);
  }

  /** Writes the stroke into the text, as one edit. */
  finish(): void {
    const { stroke, sheet } = this;
    if (!stroke) return;
    const left = stroke.finish();
    this.show(stroke);
    this.stroke = undefined;
    if (stroke.metLimit) notify({ message: strings.limit });
    if (!left) return this.follow();
    this.origins.set(sizeOf(left.grid), this.origin);
    [this.sheet, this.text] = [left, rewrittenBoard(this.text!, sheet!.board, left.board)];
    useStudio.getState().setText(this.text);
  }

  cancel(): void {
    if (!this.stroke) return;
    this.stroke = this.text = undefined;
    this.follow();
  }

  draw({ washes, ...marks }: Marks): void {
    const { scene, snapshot } = this;
    if (!scene || !snapshot) return;
    this.map.draw({
      ...{ scene, snapshot, ...marks },
      ...{ hints: [], glides: false, camera: DEFAULT_CAMERA, showsMarks: false, gutter: 'lined' },
      washes: [...washes, ...this.scores],
    });
  }

  private show({ grid, frame, pieces }: Stroke): void {
    if (grid !== this.scene!.grid) {
      const start = this.origins.get(sizeOf(this.sheet!.grid))!;
      this.scene = { ...this.scene!, grid };
      this.moveOrigin({ q: start.q + frame.q, r: start.r + frame.r });
    }
    this.snapshot = { ...this.snapshot!, pieces, focus: undefined };
    this.score();
  }

  private moveOrigin(to: Hex): void {
    this.map.shift(this.origin.q - to.q, this.origin.r - to.r);
    this.origin = to;
  }

  private score(): void {
    const regions = this.sheet!.info.hasDice ? scoredRegions(this.scene!.grid) : [];
    this.scores = regions.map(({ heart, points }) => ({ ...heart, label: String(points) }));
  }
}
