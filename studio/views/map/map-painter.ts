// One frame of the map. It needs a canvas, and nothing else of a page.
import type { Hex } from '../../engine/board/hex';
import { toHex } from '../../engine/maths/color';
import type { Dressing } from '../board-view';
import { colorOf, paintArt } from '../board/art';
import { fill, newSheet, oval, stroke, type Pen } from '../canvas/pen';
import type { TablePicture } from '../table-view';
import { Crowd } from './crowd';
import { Ground, isClose } from './ground';
import { HINTS, paintCursor, paintThreat, paintTrail, paintWash, paintWashLabel } from './marks';
import { paintRulers } from './rulers';
import { Sprites } from './sprites';
import { surfaceOf } from './surface';
import { pixelOf, type Lens } from './viewport';

/** In CSS px between neighbours. */
const LEAST_LABEL_PITCH = 24;
/** Under this, the focus has a beacon. */
const LEAST_FOUND_PITCH = 16;

export class MapPainter {
  private readonly ring = newSheet(1, 1);
  private picture: TablePicture | undefined;
  private dressing: Dressing | undefined;
  private surface = surfaceOf(undefined);
  private hasLattice = false;
  private crowd = new Crowd([]);
  private ground: Ground | undefined;
  private sprites: Sprites | undefined;

  constructor(private readonly pen: Pen) {}

  dress(dressing: Dressing): void {
    if (dressing.theme !== this.dressing?.theme) {
      this.surface = surfaceOf(dressing.theme);
      if (this.picture?.scene.cells === 'cups') this.ground = undefined;
    }
    [this.dressing, this.sprites] = [dressing, undefined];
  }

  setLattice(isOn: boolean): void {
    if (isOn !== this.hasLattice) [this.hasLattice, this.ground] = [isOn, undefined];
  }

  /** `time` is in ms, here and below. */
  show(picture: TablePicture, time: number): void {
    const isSameScene = picture.scene === this.picture?.scene;
    if (!isSameScene) this.ground = this.sprites = undefined;
    const before = picture.glides && isSameScene ? this.crowd : undefined;
    if (picture.snapshot.pieces !== this.crowd.pieces)
      this.crowd = new Crowd(picture.snapshot.pieces, time, before);
    this.picture = picture;
  }

  patch(cells: readonly Hex[]): void {
    this.ground?.patch(cells);
  }

  isMoving(time: number): boolean {
    return this.crowd.isMoving(time);
  }

  /** `ink` is the page's text colour. */
  paint(lens: Lens, time: number, ink: string): void {
    const { pen, picture, crowd } = this;
    if (!picture) return;
    const { scene, snapshot, hints, cursor, washes = [] } = picture;
    const pitch = lens.scale / lens.ratio;
    if (this.sprites?.scale !== lens.scale) this.sprites = new Sprites(lens.scale);
    const stamp = (key: string, cell: Hex, paint: (pen: Pen) => void): void => {
      const at = pixelOf(cell, lens);
      const isInSight =
        Math.abs(at.x - lens.w / 2) < lens.w / 2 + lens.scale &&
        Math.abs(at.y - lens.h / 2) < lens.h / 2 + lens.scale;
      if (isInSight) this.sprites!.stamp(pen, key, at, paint);
    };

    pen.clearRect(0, 0, lens.w, lens.h);
    (this.ground ??= new Ground(scene, this.surface, this.hasLattice, this.ring)).paint(pen, lens);
    for (const wash of washes)
      if (wash.color) stamp(`wash ${wash.color}`, wash, (sheet) => paintWash(sheet, wash));
    if (picture.showsMarks) {
      for (const { from } of snapshot.lastMove) if (from) stamp('trail', from, paintTrail);
      for (const cell of snapshot.threats) stamp('threat', cell, paintThreat);
    }
    for (const hint of hints) {
      const type = hint.type === 'move' && crowd.holds(hint) ? 'stay' : hint.type;
      stamp(type, hint, HINTS[type]);
    }
    for (const piece of crowd.inSight(lens, time)) {
      const art = scene.art[piece.art];
      if (art)
        stamp(`piece ${piece.art}`, piece, (sheet) =>
          isClose(lens)
            ? paintArt(sheet, art, 0, 0, art.body === 'pawn' ? 112 : 100, this.dressing?.skin)
            : fill(oval(sheet, 0, 0, 60), toHex(colorOf(art))),
        );
    }
    if (pitch >= LEAST_LABEL_PITCH)
      for (const { label, q, r } of washes)
        if (label) stamp(`label ${label}`, { q, r }, (sheet) => paintWashLabel(sheet, label));
    if (cursor) stamp('cursor', cursor, paintCursor);
    if (snapshot.focus && pitch < LEAST_FOUND_PITCH) this.paintBeacon(snapshot.focus, lens);
    if (picture.showsCoordinates) paintRulers(pen, scene.grid, lens, ink);
  }

  private paintBeacon(cell: Hex, lens: Lens): void {
    const { x, y } = pixelOf(cell, lens);
    stroke(oval(this.pen, x, y, 11 * lens.ratio), '#14161ca8', 5 * lens.ratio);
    stroke(this.pen, '#ffd75e', 2.5 * lens.ratio);
  }
}
