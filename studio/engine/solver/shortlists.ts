// In a long level, most ledges are nowhere near the player. This keeps an estimate from looking at them all.
import type { Physics } from '../level/physics';
import type { Leap, Stop } from './leap';
import type { Terrain } from './terrain';

const CELL_PX = 48;
const FEW = 24;
const NONE: Stop[] = [];

export class Shortlists {
  private readonly rows: Stop[][][] = [];

  /** `stops` are those of one terrain, nearest to the target first. */
  constructor(
    private readonly stops: readonly Stop[],
    private readonly terrain: Terrain,
    private readonly physics: Physics,
  ) {}

  /** Leaves the best of all the stops in the leap, or of those in reach where none further off can be much better. */
  offerTo(leap: Leap): void {
    const { stops } = this;
    if (stops.length > FEW && leap.up <= this.physics.jumpSpeed) {
      const near = this.near(Math.floor(leap.x / CELL_PX), Math.floor(leap.feet / CELL_PX));
      // No doubtful leap can beat this, so none is looked into unless there is no other.
      const sure = (leap.best = near.length > 0 ? near[0].cost + leap.doubt : Infinity);
      this.offerEach(near, leap);
      if (leap.best < sure) return;
      leap.best = Infinity;
      this.offerEach(near, leap);
      if (leap.best < Infinity) return;
    }
    this.offerEach(stops, leap);
  }

  private offerEach(stops: readonly Stop[], leap: Leap): void {
    for (let i = 0; i < stops.length && stops[i].cost < leap.best; i++) leap.offer(stops[i], this.terrain);
  }

  /** Those that a jump from anywhere in a cell may land on. */
  private near(column: number, row: number): Stop[] {
    const cells = (this.rows[row] ??= this.rowAt(row * CELL_PX));
    return cells[column] ?? NONE;
  }

  private rowAt(top: number): Stop[][] {
    const { jumpSpeed, gravity, runSpeed } = this.physics;
    const { frame } = this.terrain;
    const cells = Array.from({ length: Math.ceil(frame.w / CELL_PX) }, (): Stop[] => []);
    for (const stop of this.stops) {
      const { from, to, y, swing } = stop.ledge;
      const spare = jumpSpeed * jumpSpeed - 2 * gravity * (top - y - swing);
      if (spare < 0) continue;
      const reach = CELL_PX / 2 + (runSpeed * (jumpSpeed + Math.sqrt(spare))) / gravity;
      const last = Math.min(cells.length - 1, (to + reach) / CELL_PX);
      for (let at = Math.max(0, Math.floor((from - reach) / CELL_PX)); at <= last; at++) cells[at].push(stop);
    }
    return cells;
  }
}
