// What two panes make of a terrain: only what they show can be stood on, and their sides are walls.
import { distanceTo, roomsOf, type Room } from '../level/panes';
import { PLAYER } from '../level/physics';
import { NO_SUPPORT } from '../level/state';
import type { Rect } from '../maths/geometry';
import type { Ledge } from './terrain';

/** Stands for a block, so that the second pane's floor is told from the first's. */
const SECOND_FLOOR = -2;

export class PaneTerrain {
  private readonly rooms: Room[];

  constructor(private readonly panes: [Rect, Rect]) {
    this.rooms = roomsOf(...panes);
  }

  /** The parts of a ledge that are in play. */
  clip(ledge: Ledge): Ledge[] {
    const y = ledge.y - PLAYER.h;
    const level = this.rooms.filter(({ top, bottom }) => y + ledge.swing >= top && y - ledge.swing <= bottom);
    const parts: Ledge[] = [];
    for (const { left, right } of level.sort((a, b) => a.left - b.left)) {
      const [from, to, last] = [Math.max(left, ledge.from), Math.min(right, ledge.to), parts.at(-1)];
      if (last && from <= last.to) last.to = Math.max(last.to, to);
      else if (from < to) parts.push({ ...ledge, from, to });
    }
    return parts;
  }

  /** The bottom of each pane, but for where the other goes on below it. */
  floors(launch: number): Ledge[] {
    return this.rooms.slice(0, 2).flatMap(({ left, right, bottom }, pane) => {
      const holes = this.rooms.filter((other) => other.top <= bottom && other.bottom > bottom);
      const spans = holes.reduce(
        (kept, hole) =>
          kept
            .flatMap(([from, to]) => [
              [from, Math.min(to, hole.left)],
              [Math.max(from, hole.right), to],
            ])
            .filter(([from, to]) => from < to),
        [[left, right]],
      );
      const block = pane === 0 ? NO_SUPPORT : SECOND_FLOOR;
      const floor = { block, y: bottom + PLAYER.h, swing: 0, underFrom: left, underTo: left, launch };
      return spans.map(([from, to]): Ledge => ({ ...floor, quarter: 0, from, to }));
    });
  }

  /** Whether a pane holds its middle. */
  shows({ x, y, w, h }: Rect): boolean {
    const [across, down] = [x + w / 2, y + h / 2];
    return this.panes.some(
      (pane) => across >= pane.x && across <= pane.x + pane.w && down >= pane.y && down <= pane.y + pane.h,
    );
  }

  /** Whether a leap, which gets its feet up to `summit`, goes from one pane to the other with no doorway in reach. */
  bars(x: number, feet: number, summit: number, toX: number, toFeet: number): boolean {
    const { rooms } = this;
    const [y, toY] = [feet - PLAYER.h, toFeet - PLAYER.h];
    const from = distanceTo(rooms[0], x, y) - distanceTo(rooms[1], x, y);
    const to = distanceTo(rooms[0], toX, toY) - distanceTo(rooms[1], toX, toY);
    if (from * to >= 0) return false;
    for (let i = 2; i < rooms.length; i++) if (summit - PLAYER.h <= rooms[i].bottom) return false;
    return true;
  }
}
