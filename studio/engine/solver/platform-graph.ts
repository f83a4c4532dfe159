// Which ledge can reach which, and so how far each is from a target.
import type { LiveBlock } from '../level/compile';
import type { Quarter, Scheme } from '../level/document';
import { addQuarters, toFrame, toWorld } from '../level/frame';
import { DRAG_PX_PER_TICK } from '../level/levers';
import { PLAYER, TICKS_PER_SECOND } from '../level/physics';
import { countedSweep } from '../level/refusals';
import type { World } from '../level/world';
import { clamp, type Point } from '../maths/geometry';
import { DRAGS, NO_SHEET, type Atlas, type Sheet } from './atlas';
import { doubtFor, Leap, type Stop } from './leap';
import { NodeQueue } from './node-queue';
import { PANE_PX_PER_TICK } from './pane-places';
import { surveyTerrain, type Ledge, type Terrain } from './terrain';
import type { TurnRule } from './turn-rule';

/** For each place, its stops, nearest to the target first. */
export type Field = Stop[][];

/** Seconds for each leap, so that of two equal routes the one with fewer is taken. */
const LEAP_COST = 0.05;
/** How far to the side of a higher ledge a jump onto it starts. */
const STAND_OFF = 16;
const TURN_SPOTS = 5;
/** Seconds for each move of the window, so that a run drags it no more than it must. */
const DRAG_COST = 0.25;
const DRAG_SPEED = DRAG_PX_PER_TICK * TICKS_PER_SECOND;
/** Among more ledges than this, one that already has a price is compared only with those near it. */
const CROWD = 40;
const LATEST_MS = 2 ** 30;

/** A pane makes many short moves. */
const PANE_COST = 0.08;

const paneSeconds = (from: Point, to: Point): number =>
  (Math.abs(from.x - to.x) + Math.abs(from.y - to.y)) / (PANE_PX_PER_TICK * TICKS_PER_SECOND);

const dragSeconds = (here: Sheet, there: Sheet): number =>
  here.pane && there.pane
    ? paneSeconds(here.pane, there.pane)
    : (Math.abs(here.w - there.w) + Math.abs(here.h - there.h)) / DRAG_SPEED;

function nearestOf(stops: readonly Stop[]): number {
  let nearest = 0;
  for (let i = 1; i < stops.length; i++) if (stops[i].cost < stops[nearest].cost) nearest = i;
  return nearest;
}

export class PlatformGraph {
  /** By place: for each sheet of the atlas, all four quarters if the player can turn, else the first alone. */
  readonly terrains: Terrain[];
  readonly quarters: number;
  readonly leap: Leap;

  constructor(
    world: World,
    private readonly atlas: Atlas,
    schemes: readonly Scheme[],
    avoided: ReadonlySet<number>,
    private readonly turnRule?: TurnRule,
  ) {
    const quarters: Quarter[] = turnRule ? [0, 1, 2, 3] : [0];
    this.quarters = quarters.length;
    this.terrains = atlas.sheets.flatMap((size) =>
      quarters.map((quarter) => surveyTerrain(world, size, quarter, schemes, avoided)),
    );
    this.leap = new Leap(world.physics, doubtFor(world.program.blocks.length));
  }

  /** Dijkstra's algorithm, backward from the nearest of `targets`. Every ledge is joined to every other, at a price. */
  fieldTo(targets: readonly LiveBlock[]): Field {
    const { atlas, quarters } = this;
    const open = atlas.sheets.map((): Stop[] => []);
    this.terrains.forEach((_, place) => open[(place / quarters) | 0].push(...this.stopsIn(place, targets)));
    const field: Field = this.terrains.map(() => []);
    // Sheets wait in the queue, each under the cost of its nearest stop.
    const queue = new NodeQueue();
    const queued = new Float64Array(open.length).fill(Infinity);
    const enqueue = (sheet: number): void => {
      const cost = open[sheet][nearestOf(open[sheet])]?.cost ?? Infinity;
      if (cost < queued[sheet]) queue.push(sheet, Math.min(LATEST_MS, (queued[sheet] = cost) * 1000) | 0);
    };
    open.forEach((_, sheet) => enqueue(sheet));
    while (queue.size > 0) {
      const due = queue.lowest;
      const sheet = queue.pop();
      if ((Math.min(LATEST_MS, queued[sheet] * 1000) | 0) !== due || queued[sheet] === Infinity) continue;
      const [settled] = open[sheet].splice(nearestOf(open[sheet]), 1);
      field[settled.place].push(settled);
      const isCrowded = this.terrains[settled.place].ledges.length > CROWD;
      for (const stop of open[sheet])
        if (!isCrowded || stop.cost === Infinity || this.areNear(stop.ledge, settled.ledge))
          this.relax(stop, settled);
      queued[sheet] = Infinity;
      enqueue(sheet);
      for (const direction of atlas.isDragged ? DRAGS : []) {
        const other = atlas.neighbour(sheet, direction);
        if (other === NO_SHEET) continue;
        for (const stop of open[other]) this.relaxByDrag(stop, settled);
        enqueue(other);
      }
    }
    return field;
  }

  private areNear(from: Ledge, to: Ledge): boolean {
    const range = this.leap.rangeOf(from.launch);
    const rise = from.y - from.swing - to.y - to.swing;
    const gap = Math.max(to.from - from.to, from.from - to.to);
    return from.quarter !== to.quarter || (rise < range && gap < range + Math.max(0, -rise));
  }

  /** The player stays on its ledge while the window changes. */
  private relaxByDrag(stop: Stop, next: Stop): void {
    const { ledge } = stop;
    if (ledge.block !== next.ledge.block || ledge.quarter !== next.ledge.quarter) return;
    const shift = ledge.underFrom - next.ledge.underFrom;
    const from = Math.max(ledge.from, next.ledge.from + shift);
    const to = Math.min(ledge.to, next.ledge.to + shift);
    if (from > to) return;
    const [here, there] = [this.terrains[stop.place].window, this.terrains[next.place].window];
    const exit = clamp(next.exit + shift, from, to);
    const fee = here.pane ? PANE_COST : DRAG_COST;
    const cost =
      next.cost + dragSeconds(here, there) + fee + Math.abs(next.exit + shift - exit) / this.leap.runSpeed;
    if (cost < stop.cost) Object.assign(stop, { cost, exit });
  }

  private stopsIn(place: number, targets: readonly LiveBlock[]): Stop[] {
    const terrain = this.terrains[place];
    const stops = terrain.ledges.map((ledge): Stop => ({ ledge, place, exit: ledge.from, cost: Infinity }));
    for (const target of targets) {
      const rect = terrain.rectOf(target);
      if (!rect) continue;
      if (target.kind === 'solid') {
        for (const stop of stops)
          if (stop.ledge.block === target.index)
            Object.assign(stop, { exit: (stop.ledge.from + stop.ledge.to) / 2, cost: 0 });
        continue;
      }
      if (terrain.panes?.shows(rect) === false) continue;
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
      stops.push({ ledge, place, exit, cost: 0 });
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
    const { leap } = this;
    const size = this.terrains[stop.place].window;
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
    if (!leap.offer(next, this.terrains[next.place])) return;
    stop.cost = leap.best + LEAP_COST;
    stop.exit = exit;
  }
}
