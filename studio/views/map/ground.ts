// The board under its pieces. Like the window of cells that it is drawn from, its picture is a ring: a pan paints
// only the strips that come into sight.
import { hexCentre, type Hex } from '../../engine/board/hex';
import { SlidingWindow } from '../../engine/board/sliding-window';
import type { BoardScene } from '../../engine/board/snapshot';
import { centreOf, sameSize, type Rect } from '../../engine/maths/geometry';
import { newSheet, type Pen } from '../canvas/pen';
import { paintLattice } from './lattice';
import { Overview } from './overview';
import { paintCups, paintTiles, REACH, type Scenery } from './scenery';
import { Sprites } from './sprites';
import type { Surface } from './surface';
import { sourceOf, terrainsOf, type Terrain } from './terrain';
import { extentOf, windowOf, type Lens } from './viewport';

/** Under this many CSS px between neighbours, the overview is drawn. It bounds the cells of a window. */
export const LEAST_CLOSE_PITCH = 9;
/** On a board wider than this, in cells, the theme's picture repeats. */
const WIDEST_PICTURE = 24;

export const isClose = ({ scale, ratio }: Lens): boolean => scale / ratio >= LEAST_CLOSE_PITCH;

export class Ground {
  private readonly terrains: Terrain[];
  private readonly square: { x: number; y: number; side: number };
  private scenery: Scenery | undefined;
  private overview: Overview | undefined;
  /** What the ring holds. */
  private painted: Lens | undefined;

  /** `ring` is any canvas, which it sizes and keeps. */
  constructor(
    private readonly scene: BoardScene,
    private readonly surface: Surface,
    private readonly hasLattice: boolean,
    private readonly ring: Pen = newSheet(1, 1),
  ) {
    const terrains = terrainsOf(scene);
    this.terrains =
      scene.cells === 'cups' ? terrains.map((terrain) => ({ ...terrain, color: surface.color })) : terrains;
    const extent = extentOf(scene.grid);
    this.square = { ...centreOf(extent), side: Math.min(WIDEST_PICTURE, Math.max(extent.w, extent.h) + 3) };
  }

  paint(pen: Pen, lens: Lens): void {
    const { x, y, w, h } = lens;
    const { ring, painted: old } = this;
    if (ring.canvas.width !== w || ring.canvas.height !== h)
      Object.assign(ring.canvas, { width: w, height: h });
    const isKept = old?.scale === lens.scale && old.ratio === lens.ratio && sameSize(old, lens);
    this.slide(lens, isKept);
    this.painted = lens;
    if (!isKept) this.repaint(lens);
    else {
      this.repaint(x > old.x ? { x: old.x + w, y, w: x - old.x, h } : { x, y, w: old.x - x, h });
      this.repaint(y > old.y ? { x, y: old.y + h, w, h: y - old.y } : { x, y, w, h: old.y - y });
    }
    for (let top = Math.floor(y / h) * h; top < y + h; top += h)
      for (let left = Math.floor(x / w) * w; left < x + w; left += w)
        pen.drawImage(ring.canvas, left - x, top - y);
  }

  /** For cells that were changed in place. */
  patch(cells: readonly Hex[]): void {
    if (cells.length === 0) return;
    const [least, most] = [{ ...cells[0] }, { ...cells[0] }];
    for (const cell of cells) {
      this.scenery?.cells.reload(cell);
      [least.q, least.r] = [Math.min(least.q, cell.q), Math.min(least.r, cell.r)];
      [most.q, most.r] = [Math.max(most.q, cell.q), Math.max(most.r, cell.r)];
    }
    this.overview?.refresh(least, most);
    if (!this.painted) return;
    const { scale } = this.painted;
    const [from, to] = [hexCentre(least), hexCentre(most)];
    const [x, y] = [Math.floor((from.x - REACH) * scale), Math.floor((from.y - REACH) * scale)];
    this.repaint({
      x,
      y,
      w: Math.ceil((to.x + REACH) * scale) - x,
      h: Math.ceil((to.y + REACH) * scale) - y,
    });
  }

  private slide(lens: Lens, isKept: boolean): void {
    if (!isClose(lens)) return void (this.scenery = undefined);
    const window = windowOf(lens, REACH + 2);
    if (isKept) return this.scenery!.cells.moveTo(window.q, window.r);
    const cells = new SlidingWindow(sourceOf(this.scene), window);
    this.scenery = { cells, terrains: this.terrains, sprites: new Sprites(lens.scale) };
  }

  /** The part of `area` that is in sight, in up to four pieces where it wraps round the ring. */
  private repaint(area: Rect): void {
    const [{ ring }, lens] = [this, this.painted!];
    const [right, bottom] = [
      Math.min(area.x + area.w, lens.x + lens.w),
      Math.min(area.y + area.h, lens.y + lens.h),
    ];
    for (let y = Math.max(area.y, lens.y), h; y < bottom; y += h) {
      const top = y - Math.floor(y / lens.h) * lens.h;
      h = Math.min(bottom - y, lens.h - top);
      for (let x = Math.max(area.x, lens.x), w; x < right; x += w) {
        const left = x - Math.floor(x / lens.w) * lens.w;
        w = Math.min(right - x, lens.w - left);
        ring.save();
        ring.translate(left, top);
        ring.beginPath();
        ring.rect(0, 0, w, h);
        ring.clip();
        ring.clearRect(0, 0, w, h);
        this.paintPiece({ ...lens, x, y, w, h });
        ring.restore();
      }
    }
  }

  private paintPiece(lens: Lens): void {
    const { ring, scenery, scene } = this;
    if (!scenery) return (this.overview ??= new Overview(scene.grid, this.terrains)).paint(ring, lens);
    if (this.hasLattice) paintLattice(ring, scenery, lens, 'empty');
    if (scene.cells === 'cups') return paintCups(ring, scenery, lens, this.surface, this.square);
    paintTiles(ring, scenery, lens);
    if (this.hasLattice) paintLattice(ring, scenery, lens, 'land');
  }
}
