// Which ledge can reach which, and so how far each is from a target.
import type { LiveBlock } from '../level/compile';
import type { Quarter, Scheme } from '../level/document';
import { addQuarters, toFrame, toWorld } from '../level/frame';
import { PLAYER } from '../level/physics';
import { countedSweep } from '../level/refusals';
import type { World } from '../level/world';
import { clamp, type Size } from '../maths/geometry';
import { Leap, type Stop } from './leap';
import { surveyTerrain, type Ledge, type Terrain } from './terrain';
import type { TurnRule } from './turn-rule';

/** For each quarter, its stops, nearest to the target first. */
export type Field = Stop[][];

/** Seconds for each leap, so that of two equal routes the one with fewer is taken. */
const LEAP_COST = 0.05;
/** How far to the side of a higher ledge a jump onto it starts. */
const STAND_OFF = 16;
const TURN_SPOTS = 5;

export class PlatformGraph {
  /** By quarter: all four if the player can turn, else the first alone. */
  readonly terrains: Terrain[];
  private readonly leap: Leap;
  private readonly size: Size;

  constructor(
    world: World,
    schemes: readonly Scheme[],
    private readonly turnRule?: TurnRule,
  ) {
    const quarters: Quarter[] = turnRule ? [0, 1, 2, 3] : [0];
    this.terrains = quarters.map((quarter) => surveyTerrain(world, quarter, schemes));
    this.leap = new Leap(world.physics);
    this.size = world.window;
  }

  /** Dijkstra's algorithm, backward from the nearest of `targets`. Every ledge is joined to every other, at a price. */
  fieldTo(targets: readonly LiveBlock[]): Field {
    const open = this.terrains.flatMap((terrain) => this.stopsIn(terrain, targets));
    const field: Field = this.terrains.map(() => []);
    while (open.length > 0) {
      let nearest = 0;
      for (let i = 1; i < open.length; i++) if (open[i].cost < open[nearest].cost) nearest = i;
      const settled = open[nearest];
      if (settled.cost === Infinity) break;
      open[nearest] = open[open.length - 1];
      open.pop();
      field[settled.ledge.quarter].push(settled);
      for (const stop of open) this.relax(stop, settled);
    }
    return field;
  }

  private stopsIn(terrain: Terrain, targets: readonly LiveBlock[]): Stop[] {
    const stops = terrain.ledges.map((ledge): Stop => ({ ledge, exit: ledge.from, cost: Infinity }));
    for (const target of targets) {
      const rect = terrain.rectOf(target);
      if (!rect) continue;
      const sweep = countedSweep(target.built);
      const [from, to] = [rect.x - PLAYER.w - sweep.x, rect.x + rect.w + sweep.x];
      const lowest = rect.y + rect.h + PLAYER.h;
      const exit = (from + to) / 2;
      const beneath = stops.filter(
        ({ ledge }) => ledge.y > rect.y && ledge.y < lowest && ledge.from < to && ledge.to > from,
      );
      for (const stop of beneath)
        Object.assign(stop, { exit: clamp(exit, stop.ledge.from, stop.ledge.to), cost: 0 });
      if (beneath.length > 0) continue;
      // In mid-air: a ledge of its own, which can be entered from below.
      const swing = (lowest - rect.y) / 2 + sweep.y;
      const y = (lowest + rect.y) / 2;
      const ledge: Ledge = {
        block: target.index,
        quarter: terrain.quarter,
        from,
        to,
        y,
        swing,
        underFrom: 0,
        underTo: 0,
        launch: 0,
      };
      stops.push({ ledge, exit, cost: 0 });
    }
    return stops;
  }

  private relax(stop: Stop, next: Stop): void {
    const { ledge } = stop;
    const turns = addQuarters(next.ledge.quarter, -ledge.quarter);
    if (turns === 2 || stop.cost <= next.cost + LEAP_COST) return;
    if (turns !== 0) {
      if (!this.turnRule?.(ledge.block, ledge.quarter, turns)) return;
      for (let spot = 0; spot < TURN_SPOTS; spot++)
        this.tryTurn(stop, next, ledge.from + ((ledge.to - ledge.from) * (spot + 0.5)) / TURN_SPOTS);
    } else if (next.ledge.y > ledge.y) {
      this.tryJump(stop, next, ledge.from);
      this.tryJump(stop, next, ledge.to);
    } else {
      this.tryJump(stop, next, clamp(next.ledge.from - STAND_OFF, ledge.from, ledge.to));
      this.tryJump(stop, next, clamp(next.ledge.to + STAND_OFF, ledge.from, ledge.to));
    }
  }

  private tryJump(stop: Stop, next: Stop, x: number): void {
    const { leap } = this;
    leap.x = x;
    leap.feet = stop.ledge.y - (next.ledge.y < stop.ledge.y ? stop.ledge.swing : 0);
    leap.up = stop.ledge.launch;
    this.improve(stop, next, x);
  }

  private tryTurn(stop: Stop, next: Stop, x: number): void {
    const { leap, size } = this;
    const standing = toWorld({ x, y: stop.ledge.y - PLAYER.h, ...PLAYER }, size, stop.ledge.quarter);
    const turned = toFrame(standing, size, next.ledge.quarter);
    leap.x = turned.x;
    leap.feet = turned.y + PLAYER.h;
    leap.up = 0;
    this.improve(stop, next, x);
  }

  private improve(stop: Stop, next: Stop, exit: number): void {
    const { leap } = this;
    leap.best = stop.cost - LEAP_COST;
    if (!leap.offer(next, this.terrains[next.ledge.quarter])) return;
    stop.cost = leap.best + LEAP_COST;
    stop.exit = exit;
  }
}
