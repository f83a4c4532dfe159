// Estimates how long a state still needs. It only orders the search: no state is dropped for its estimate.
import type { LiveBlock } from '../level/compile';
import type { Quarter, Scheme } from '../level/document';
import { toFrame } from '../level/frame';
import { allowedBy } from '../level/levers';
import { PLAYER } from '../level/physics';
import * as S from '../level/state';
import type { World } from '../level/world';
import { centreOf, type Point } from '../maths/geometry';
import type { Aim } from './aim';
import type { Atlas } from './atlas';
import type { Leap } from './leap';
import { PlatformGraph, type Field } from './platform-graph';
import { Shortlists } from './shortlists';
import type { TurnRule } from './turn-rule';

/** In doubts, for a state with no ledge in its quarter to aim for. */
const LOST = 10;
/** Seconds credited for each thing collected, so that collecting always looks like progress. */
const PRIZE = 0.5;
const FLIGHT_SPEED = 400;
/** With more to collect than this, the order is not planned: they are taken as the level lists them. */
const MOST_PLANNED = 7;
const UNPLANNED_LEG = 5;

interface Target {
  /** Several for the goal, of which any will do. */
  blocks: LiveBlock[];
  /** Where the player's corner is when at the first of them, by sheet and quarter. None where it does not exist. */
  spots: Point[][];
  field?: Field;
  /** By place. */
  shortlists: Shortlists[];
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

  /** The world is on one of the atlas's sheets, with the player at its spawn. */
  constructor(
    private readonly world: World,
    readonly atlas: Atlas,
    schemes: readonly Scheme[],
    readonly turnRule: TurnRule,
    { avoided, standOn }: Aim,
  ) {
    const { turn } = allowedBy(world.level.source);
    const { blocks } = world.program;
    this.flies = turn === 'anywhere';
    this.graph = new PlatformGraph(
      world,
      atlas,
      schemes,
      avoided,
      turn === 'standing' ? turnRule : undefined,
    );
    this.leap = this.graph.leap.twin();
    const existing = (some: readonly LiveBlock[]): LiveBlock[] =>
      some.filter((block) => this.graph.terrains.some((terrain) => terrain.rectOf(block)));
    const goals = standOn === undefined ? blocks.filter(({ kind }) => kind === 'goal') : [blocks[standOn]];
    this.goal = this.targetOf(existing(goals));
    const errands = existing(standOn === undefined ? world.collectables : []).map((block) =>
      this.targetOf([block]),
    );
    this.planned = errands.length <= MOST_PLANNED;
    this.errands = this.planned && errands.length > 1 ? this.shortestOrder(errands) : errands;
  }

  /** How many leaps that look out of reach an estimate holds. */
  doubtsIn(estimateMs: number): number {
    return Math.floor(estimateMs / (this.leap.doubt * 1000));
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
    const { layout } = this.world;
    this.measure(
      target,
      this.atlas.isDragged ? Math.max(0, this.atlas.sheetIn(this.world)) : 0,
      layout.quarter,
    );
    // The time lost in getting up to speed, in the right direction.
    const lacking = physics.runSpeed - (leap.bestExit > leap.x ? state[S.VX] : -state[S.VX]);
    if (lacking > 0 && !this.flies)
      leap.best += (lacking * lacking) / (2 * physics.groundAcceleration * physics.runSpeed);
  }

  /** Sets `leap.best` to the seconds from the leap's take-off to a target. */
  private measure(target: Target, sheet: number, quarter: Quarter): void {
    const { leap, graph } = this;
    leap.best = LOST * leap.doubt;
    if (this.flies) {
      const spots = target.spots[sheet];
      if (spots.length === 0) return;
      // Turning in mid-air is flight, and platforms hardly matter.
      const dx = spots[quarter].x - leap.x;
      const dy = spots[quarter].y + PLAYER.h - leap.feet;
      leap.best = Math.sqrt(dx * dx + dy * dy) / FLIGHT_SPEED;
      return;
    }
    const place = sheet * graph.quarters + quarter;
    const stops = (target.field ??= graph.fieldTo(target.blocks))[place];
    if (stops.length === 0) return;
    leap.best = Infinity;
    (target.shortlists[place] ??= new Shortlists(stops, graph.terrains[place], this.world.physics)).offerTo(
      leap,
    );
  }

  private leg(from: Target, to: Target): number {
    const known = from.legs.get(to);
    if (known !== undefined) return known;
    const { leap } = this;
    const [{ built }] = from.blocks;
    const quarter = this.graph.quarters > 1 ? built.facing : 0;
    // The worst, so that having collected a thing is progress on whichever sheet it was done.
    let seconds = 0;
    from.spots.forEach((spots, sheet) => {
      if (spots.length === 0) return;
      leap.x = spots[quarter].x;
      leap.feet = spots[quarter].y + PLAYER.h;
      leap.up = this.world.physics.jumpSpeed;
      this.measure(to, sheet, quarter);
      seconds = Math.max(seconds, leap.best);
    });
    from.legs.set(to, seconds);
    return seconds;
  }

  private targetOf(blocks: LiveBlock[]): Target {
    const { terrains, quarters } = this.graph;
    const spots = this.atlas.sheets.map((size, sheet) => {
      const { rectOf, panes } = terrains[sheet * quarters];
      const rect = blocks.length > 0 ? rectOf(blocks[0]) : undefined;
      return (rect && panes?.shows(rect) !== false ? ([0, 1, 2, 3] as const) : []).map((quarter) => {
        const { x, y } = centreOf(toFrame(rect!, size, quarter));
        return { x: x - PLAYER.w / 2, y: y - PLAYER.h / 2 };
      });
    });
    return { blocks, spots, shortlists: [], legs: new Map() };
  }

  private shortestOrder(errands: Target[]): Target[] {
    let best = { order: errands, seconds: Infinity };
    // What lies on the written path is taken in its order if it can be: a way round may cross a crumbling step twice.
    const onPath = errands.filter(({ blocks }) => !blocks[0].built.pointer.startsWith('/extras'));
    const outOfTurn = (order: Target[], next: Target): number =>
      onPath.includes(next) && next !== onPath.find((each) => !order.includes(each))
        ? this.leap.doubt / 2
        : 0;
    const extend = (order: Target[], seconds: number): void => {
      const last = order[order.length - 1];
      if (seconds >= best.seconds) return;
      if (order.length === errands.length && seconds + this.leg(last, this.goal) < best.seconds)
        best = { order, seconds: seconds + this.leg(last, this.goal) };
      for (const next of errands)
        if (!order.includes(next))
          extend([...order, next], seconds + this.leg(last, next) + outOfTurn(order, next));
    };
    for (const first of errands) {
      this.measureFromPlayer(first);
      extend([first], this.leap.best + outOfTurn([], first));
    }
    return best.order;
  }
}
