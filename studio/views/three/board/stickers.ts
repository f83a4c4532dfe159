import { Group } from 'three';
import type { Seat } from '../../../engine/board/layout';
import type { Pen } from '../../board/sheet';
import { Decal } from './decal';
import { MIDDLE } from './subject';

/** A flat, unlit mark. */
export interface Sticker extends Seat {
  /** The same for all that are painted alike. */
  key: string;
  /** About the pen's origin, on a cell 100 wide. */
  paint(pen: Pen): void;
  /** Clockwise, in radians. Left out, it stays upright as the board turns. */
  angle?: number;
}

const SPAN = 132;
const SIZE = 160;
/** Unused paintings are kept up to this many, as the same few hints come back at every move. */
const KEPT = 16;

export class Stickers {
  readonly group = new Group();
  private readonly decals = new Map<string, Decal>();

  /** Later ones lie over earlier ones. `azimuth` is in radians. */
  place(stickers: readonly Sticker[], pitch: number, azimuth: number): void {
    this.group.clear();
    stickers.forEach(({ key, paint, x, y, height, angle = -azimuth }, order) => {
      const decal = this.decals.get(key) ?? new Decal(SIZE, SPAN);
      if (!this.decals.delete(key)) decal.repaint(paint);
      this.decals.set(key, decal);
      const mesh = decal.copy();
      mesh.position.set(x - MIDDLE, height, y - MIDDLE);
      mesh.scale.setScalar(pitch / 100);
      mesh.rotation.y = -angle;
      mesh.renderOrder = 1 + order;
      this.group.add(mesh);
    });
    this.forget(new Set(stickers.map(({ key }) => key)).size + KEPT);
  }

  /** Those that were used longest ago go first. */
  private forget(most: number): void {
    for (const [key, decal] of this.decals) {
      if (this.decals.size <= most) return;
      decal.dispose();
      this.decals.delete(key);
    }
  }

  dispose(): void {
    this.forget(0);
  }
}
