// Estimates how long a state still needs. It only orders the search: no state is dropped for its estimate.
import type { LiveBlock } from '../level/compile';
import type { Quarter, Scheme } from '../level/document';
import { toFrame } from '../level/frame';
import { allowedBy } from '../level/levers';
import { PLAYER } from '../level/physics';
import * as S from '../level/state';
import type { World } from '../level/world';
import { centreOf, type Point } from '../maths/geometry';
import { DOUBT, Leap } from './leap';
import { PlatformGraph, type Field } from './platform-graph';
import type { TurnRule } from './turn-rule';

/** For a state with no ledge in its quarter to aim for. */
const LOST = DOUBT * 10;
/** Seconds credited for each thing collected, so that collecting always looks like progress. */
const PRIZE = 0.5;
const FLIGHT_SPEED = 400;
/** With more to collect than this, the order is not planned: they are taken as the level lists them. */
const MOST_PLANNED = 7;
const UNPLANNED_LEG = 5;

interface Target {
  /** Several for the goal, of which any will do. */
  blocks: LiveBlock[];
  /** Where the player's corner is when at the first of them, by quarter. */
  spots: Point[];
  field?: Field;
  /** Seconds from here to each other target, once worked out. */
  legs: Map<Target, number>;
}

export class Guide {
  private readonly graph: PlatformGraph;
  private readonly leap: Leap;
  private readonly flies: boolean;
  private readonly goal: Target;
  /** What must be collected, in the order planned. */
  private readonly errands: Target[];
  private readonly planned: boolean;

  /** For the window that the world is in, with the player at its spawn. */
  constructor(
    private readonly world: World,
    schemes: readonly Scheme[],
    readonly turnRule: TurnRule,
  ) {
    const { turn } = allowedBy(world.level.source);
    this.flies = turn === 'anywhere';
    this.graph = new PlatformGraph(world, schemes, turn === 'standing' ? turnRule : undefined);
    this.leap = new Leap(world.physics);
    const existing = (blocks: readonly LiveBlock[]): LiveBlock[] =>
      blocks.filter(this.graph.terrains[0].rectOf);
    this.goal = this.targetOf(existing(world.program.blocks.filter((block) => block.kind === 'goal')));
    const errands = existing(world.collectables).map((block) => this.targetOf([block]));
    this.planned = errands.length <= MOST_PLANNED;
    this.errands = this.planned && errands.length > 1 ? this.shortestOrder(errands) : errands;
  }

  /** In milliseconds, for the world's current state. */
  estimate(): number {
    const { world, errands, leap } = this;
    let first = this.goal;
    let later = 0;
    for (let i = errands.length - 1; i >= 0; i--) {
      if (!world.isWanted(errands[i].blocks[0])) continue;
      later += (this.planned ? this.leg(errands[i], first) : UNPLANNED_LEG) + PRIZE;
      first = errands[i];
    }
    this.measureFromPlayer(first);
    return ((leap.best + later) * 1000) | 0;
  }

  private measureFromPlayer(target: Target): void {
    const { state, physics } = this.world;
    const { leap } = this;
    const canJump = state[S.GROUNDED] === 1 || state[S.COYOTE] > 0;
    leap.x = state[S.X];
    leap.feet = state[S.Y] + PLAYER.h;
    leap.up = canJump ? Math.max(physics.jumpSpeed, -state[S.VY]) : -state[S.VY];
    this.measure(target, this.world.layout.quarter);
    // The time lost in getting up to speed, in the right direction.
    const lacking = physics.runSpeed - (leap.bestExit > leap.x ? state[S.VX] : -state[S.VX]);
    if (lacking > 0 && !this.flies)
      leap.best += (lacking * lacking) / (2 * physics.groundAcceleration * physics.runSpeed);
  }

  /** Sets `leap.best` to the seconds from the leap's take-off to a target. */
  private measure(target: Target, quarter: Quarter): void {
    const { leap } = this;
    leap.best = LOST;
    if (target.spots.length === 0) return;
    if (this.flies) {
      // Turning in mid-air is flight, and platforms hardly matter.
      const dx = target.spots[quarter].x - leap.x;
      const dy = target.spots[quarter].y + PLAYER.h - leap.feet;
      leap.best = Math.sqrt(dx * dx + dy * dy) / FLIGHT_SPEED;
      return;
    }
    const stops = (target.field ??= this.graph.fieldTo(target.blocks))[quarter];
    const terrain = this.graph.terrains[quarter];
    if (stops.length > 0) leap.best = Infinity;
    for (let i = 0; i < stops.length && stops[i].cost < leap.best; i++) leap.offer(stops[i], terrain);
  }

  private leg(from: Target, to: Target): number {
    const known = from.legs.get(to);
    if (known !== undefined) return known;
    const { leap } = this;
    const [{ built }] = from.blocks;
    const quarter = this.graph.terrains.length > 1 ? built.facing : 0;
    leap.x = from.spots[quarter].x;
    leap.feet = from.spots[quarter].y + PLAYER.h;
    leap.up = this.world.physics.jumpSpeed;
    this.measure(to, quarter);
    from.legs.set(to, leap.best);
    return leap.best;
  }

  private targetOf(blocks: LiveBlock[]): Target {
    const rect = blocks.length > 0 ? this.graph.terrains[0].rectOf(blocks[0]) : undefined;
    const spotIn = (quarter: Quarter): Point[] => {
      if (!rect) return [];
      const { x, y } = centreOf(toFrame(rect, this.world.window, quarter));
      return [{ x: x - PLAYER.w / 2, y: y - PLAYER.h / 2 }];
    };
    return { blocks, spots: ([0, 1, 2, 3] as const).flatMap(spotIn), legs: new Map() };
  }

  private shortestOrder(errands: Target[]): Target[] {
    let best = { order: errands, seconds: Infinity };
    const extend = (order: Target[], seconds: number): void => {
      const last = order[order.length - 1];
      if (seconds >= best.seconds) return;
      if (order.length === errands.length && seconds + this.leg(last, this.goal) < best.seconds)
        best = { order, seconds: seconds + this.leg(last, this.goal) };
      for (const next of errands)
        if (!order.includes(next)) extend([...order, next], seconds + this.leg(last, next));
    };
    for (const first of errands) {
      this.measureFromPlayer(first);
      extend([first], this.leap.best);
    }
    return best.order;
  }
}
