import { DT, PLAYER, type Physics } from '../level/physics';
import { columnOf, type Ledge, type Terrain } from './terrain';

/**
 * Seconds added for a leap that looks out of reach. It is never ruled out: wind, or a plugin, may help. It grows with
 * the level, or in a long one a wild leap would look better than the path.
 */
export const doubtFor = (blocks: number): number => Math.max(20, blocks);
/** A leap that falls short by more pixels than this is not looked into any further. */
const HOPELESS = 400;
/** Seconds for each pixel by which it falls short. */
const SHORTFALL = 0.03;
const CLOSED = 1e4;
const CLIMB_SPEED = 500;
const DROP_SPEED = 900;

/** A ledge, with the way on from it toward one target. */
export interface Stop {
  ledge: Ledge;
  /** The index of its terrain. */
  place: number;
  /** The player's x from which to leave it. */
  exit: number;
  /** Seconds from there to the target. */
  cost: number;
}

/**
 * Estimates the seconds from one take-off to a target, by way of one stop. The take-off and the result are fields,
 * as V8 would box fractions that were passed or returned.
 */
export class Leap {
  x = NaN;
  feet = NaN;
  /** Upward speed: negative when falling. */
  up = NaN;
  /** The lowest cost offered since it was last set, and the exit that gave it. */
  best = NaN;
  bestExit = NaN;

  private landing = NaN;
  private apex = NaN;

  constructor(
    private readonly physics: Physics,
    readonly doubt: number,
  ) {}

  /** A guide measures with its own, as a field may be worked out in the middle of a measure. */
  twin(): Leap {
    return new Leap(this.physics, this.doubt);
  }

  /** Half as much again as the height and the length of a jump at this speed, whichever is more. */
  rangeOf(launch: number): number {
    const { gravity, runSpeed } = this.physics;
    return (1.5 * launch * Math.max(launch / 2, 2 * runSpeed)) / gravity;
  }

  get runSpeed(): number {
    return this.physics.runSpeed;
  }

  /** Lowers `best` if this stop does better, and says whether it did. */
  offer({ ledge, exit, cost }: Stop, terrain: Terrain): boolean {
    if (cost >= this.best) return false;
    const { gravity, runSpeed, coyoteTime } = this.physics;
    const { x, up } = this;
    const height = this.feet - ledge.y;
    const rise = height - ledge.swing;

    let landing = x < ledge.from ? ledge.from : x > ledge.to ? ledge.to : x;
    if (rise > 1 && landing > ledge.underFrom && landing < ledge.underTo) {
      // From below, it must be entered round an end that no wall or side of the window closes.
      const { underFrom, underTo } = ledge;
      const byLeft = underFrom < ledge.from ? CLOSED : Math.abs(x - underFrom) + Math.abs(exit - underFrom);
      const byRight = underTo > ledge.to ? CLOSED : Math.abs(x - underTo) + Math.abs(exit - underTo);
      landing = byLeft < byRight ? underFrom : underTo;
      if (byLeft === CLOSED && byRight === CLOSED) cost += this.doubt;
    }
    const gap = Math.abs(landing - x);
    const apex = up > 0 ? (up * up) / (2 * gravity) - (up * DT) / 2 : 0;
    const airTime = (up + Math.sqrt(Math.max(0, up * up - 2 * gravity * rise))) / gravity + coyoteTime / 2;
    const shortfall = Math.max(0, rise - apex - 1) + Math.max(0, gap - runSpeed * Math.max(0, airTime));

    let total = cost + (gap + Math.abs(exit - landing)) / runSpeed;
    total += rise > 0 ? rise / CLIMB_SPEED : Math.max(0, -height - ledge.swing) / DROP_SPEED;
    if (shortfall > 0) total += this.doubt + shortfall * SHORTFALL;
    if (total >= this.best) return false;

    this.landing = landing;
    this.apex = apex;
    if (shortfall > HOPELESS || this.isBlocked(ledge, terrain)) total += this.doubt * 2;
    if (total >= this.best) return false;
    this.best = total;
    this.bestExit = gap > 0 ? landing : exit;
    return true;
  }

  private isBlocked(ledge: Ledge, { obstacles, frame, panes }: Terrain): boolean {
    const west = Math.min(this.x, this.landing);
    const east = Math.max(this.x, this.landing);
    const high = Math.min(this.feet, ledge.y);
    const low = Math.max(this.feet, ledge.y);
    const summit = Math.max(PLAYER.h, this.feet - this.apex);
    if (panes !== undefined && panes.bars(this.x, this.feet, summit, this.landing, ledge.y)) return true;
    for (let column = columnOf(west, frame); column <= columnOf(east, frame); column++)
      for (let i = 0; i < obstacles[column].length; i++) {
        const { left, right, top, bottom } = obstacles[column][i];
        if (top >= low || bottom < high || right <= west || left >= east) continue;
        const isWall = top < summit && top < ledge.y && bottom > low && left >= west && right <= east;
        const isDeck = left < west && right > east && top >= high - 0.5 && top < low - 0.5;
        if (isWall || isDeck) return true;
      }
    return false;
  }
}
