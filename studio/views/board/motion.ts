// How pieces get from one snapshot's places to the next's, in px of the texture.
import type { BoardLayout, GutterRest } from '../../engine/board/layout';
import type { Piece } from '../../engine/board/snapshot';
import { clamp, type Point } from '../../engine/maths/geometry';
import type { Roll } from './marble-sprites';

/** A piece at one instant. */
export interface Pose extends Point {
  id: number;
  art: string;
  /** 1 on the field. More is nearer to the eye. */
  scale: number;
  opacity: number;
  /** For one that is in the gutter. */
  turn?: number;
  /** Its direction is on the board. */
  roll?: Roll;
}

export interface Flight {
  seconds: number;
  at(seconds: number): Pose;
  /** For an ejection: when the marble goes over the edge. */
  fallsAt?: number;
}

const GLIDE_SECONDS = 0.28;
const DROP_SECONDS = 0.3;
const FADE_SECONDS = 0.16;
const TAU = 2 * Math.PI;

const share = (seconds: number, of: number): number => clamp(seconds / of, 0, 1);
const smooth = (part: number): number => part * part * (3 - 2 * part);
const slowing = (part: number): number => 1 - (1 - part) ** 2;
const mix = (from: number, to: number, part: number): number => from + (to - from) * part;
const headingOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** A marble makes whole turns, so it rests as it would had it never moved. */
const glide = (from: Pose, to: Pose): Flight => ({
  seconds: GLIDE_SECONDS,
  at(seconds) {
    const part = smooth(share(seconds, GLIDE_SECONDS));
    const [x, y, scale, opacity] = (['x', 'y', 'scale', 'opacity'] as const).map((key) =>
      mix(from[key], to[key], part),
    );
    return { ...to, x, y, scale, opacity, roll: { angle: TAU * part, toward: headingOf(from, to) } };
  },
});

const dropIn = (to: Pose): Flight => ({
  seconds: DROP_SECONDS,
  at(seconds) {
    const part = share(seconds, DROP_SECONDS);
    return { ...to, scale: to.scale * mix(1.45, 1, part * part), opacity: Math.min(1, 3 * part) };
  },
});

const fadeOut = (from: Pose): Flight => ({
  seconds: FADE_SECONDS,
  at: (seconds) => ({ ...from, opacity: from.opacity * (1 - share(seconds, FADE_SECONDS)) }),
});

/** Into the gutter, if it is not there yet, and then along it the shorter way. */
function rollAlong(layout: BoardLayout, from: Pose, to: Pose): Flight {
  const start = layout.turnNearest(from);
  const gap = to.turn! - start - Math.round(to.turn! - start);
  const [landing, run] = [layout.seatInGutter(start), Math.abs(gap) * layout.gutterLength];
  const length = 0.35 + Math.min(0.8, run / 600);
  const turns = Math.max(1, Math.round(run / (TAU * layout.marbleRadius)));
  return {
    seconds: length,
    at(seconds) {
      const [part, aloft] = [smooth(share(seconds, length)), 1 - slowing(share(seconds, 0.16))];
      const turn = start + gap * part;
      const seat = layout.seatInGutter(turn);
      return {
        ...to,
        turn,
        x: seat.x + (from.x - landing.x) * aloft,
        y: seat.y + (from.y - landing.y) * aloft,
        scale: mix(to.scale, from.scale, aloft),
        roll: {
          angle: TAU * turns * part,
          toward: headingOf(seat, layout.seatInGutter(turn + Math.sign(gap) * 0.002)),
        },
      };
    },
  };
}

/** Down a hole, and up again in the gutter. */
const sinkThrough = (from: Pose, to: Pose): Flight => ({
  seconds: 2 * DROP_SECONDS,
  at(seconds) {
    const depth = share(DROP_SECONDS - Math.abs(seconds - DROP_SECONDS), DROP_SECONDS) ** 2;
    const pose = seconds < DROP_SECONDS ? from : to;
    return { ...pose, scale: pose.scale * (1 - 0.55 * depth), opacity: 1 - depth };
  },
});

function eject(layout: BoardLayout, from: Pose, exit: Point, to: Pose): Flight {
  const over = { ...from, ...exit, scale: 1, opacity: 1, roll: undefined };
  const push = glide(from, over);
  const fall = layout.edgeAt(exit.x, exit.y).offset < 0 ? sinkThrough(over, to) : rollAlong(layout, over, to);
  return {
    seconds: push.seconds + fall.seconds,
    fallsAt: push.seconds,
    at: (seconds) => (seconds < push.seconds ? push.at(seconds) : fall.at(seconds - push.seconds)),
  };
}

export class Motion {
  /** In seconds. It runs only while something moves. */
  clock = 0;
  private rests = new Map<number, Pose>();
  private readonly flights = new Map<number, { flight: Flight; start: number }>();
  private falls: { flight: Flight; start: number }[] = [];

  /** A piece whose place is the same carries on as it was, so a new hint interrupts nothing. */
  aim(layout: BoardLayout, pieces: readonly Piece[], gutter: readonly GutterRest[], glides: boolean): void {
    const before = this.rests;
    const shown = new Map(this.poses().map((pose) => [pose.id, pose]));
    const exits = new Map(gutter.map(({ id, exit }) => [id, exit && layout.centreOf(exit)]));
    const rests: Pose[] = [
      ...gutter.map(({ id, art, x, y, turn, radius }) => ({
        id,
        art,
        x,
        y,
        turn,
        scale: (0.94 * radius) / layout.marbleRadius,
        opacity: 1,
      })),
      ...pieces.map((piece) => ({
        id: piece.id,
        art: piece.art,
        ...layout.centreOf(piece),
        scale: 1,
        opacity: 1,
      })),
    ];
    this.rests = new Map(rests.map((pose) => [pose.id, pose]));

    function flightOf(from: Pose | undefined, to: Pose | undefined): Flight {
      if (!to) return fadeOut(from!);
      if (from?.art !== to.art) return dropIn(to);
      if (to.turn === undefined) return glide(from, to);
      if (from.turn !== undefined) return rollAlong(layout, from, to);
      const exit = exits.get(to.id);
      return exit ? eject(layout, from, exit, to) : glide(from, to);
    }

    for (const id of new Set([...before.keys(), ...this.rests.keys()])) {
      const [was, to] = [before.get(id), this.rests.get(id)];
      if (was && to && was.art === to.art && was.x === to.x && was.y === to.y) continue;
      if (!glides) return this.stop();
      const begun = { flight: flightOf(shown.get(id), to), start: this.clock };
      this.flights.set(id, begun);
      if (begun.flight.fallsAt !== undefined) this.falls.push(begun);
    }
  }

  stop(): void {
    this.flights.clear();
    this.falls = [];
  }

  /** An ejection is remembered for `lingering` seconds after it ends. */
  advance(seconds: number, lingering: number): void {
    if (this.isAtRest) return;
    this.clock += seconds;
    for (const [id, { flight, start }] of this.flights)
      if (this.clock >= start + flight.seconds) this.flights.delete(id);
    this.falls = this.falls.filter(({ flight, start }) => this.clock < start + flight.seconds + lingering);
  }

  get isAtRest(): boolean {
    return this.flights.size === 0 && this.falls.length === 0;
  }

  /** Whether a piece has yet to reach its cell. */
  get isGliding(): boolean {
    return [...this.flights.keys()].some(
      (id) => this.rests.has(id) && this.rests.get(id)!.turn === undefined,
    );
  }

  /** The latest, and how long ago it began. */
  get ejection(): { flight: Flight; age: number } | undefined {
    const latest = this.falls.at(-1);
    return latest && { flight: latest.flight, age: this.clock - latest.start };
  }

  /** Those that move come last. */
  poses(): Pose[] {
    return [
      ...[...this.rests.values()].filter(({ id }) => !this.flights.has(id)),
      ...[...this.flights.values()].map(({ flight, start }) => flight.at(this.clock - start)),
    ];
  }
}
