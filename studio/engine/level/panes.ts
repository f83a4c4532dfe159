// Two windows on one level. The player stays within them, and so crosses only where they touch.
import { error, type Finding } from '../finding';
import { clamp, type Point, type Rect } from '../maths/geometry';
import type { PaneLayout, WitnessInput } from './document';
import { DRAG_PX_PER_TICK } from './levers';
import { PLAYER_H, PLAYER_W } from './physics';
import * as S from './state';
import type { World } from './world';

/** A box that the player's corner may be anywhere in, borders included. */
export interface Room {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const room = (left: number, right: number, top: number, bottom: number): Room[] =>
  right - left >= PLAYER_W && bottom - top >= PLAYER_H
    ? [{ left, right: right - PLAYER_W, top, bottom: bottom - PLAYER_H }]
    : [];

/** The first pane, the second, and then the doorways: the strips that run through both, across and down. */
export function roomsOf(a: Rect, b: Rect): Room[] {
  const sorted = (one: number, other: number): number[] => (one < other ? [one, other] : [other, one]);
  const [[outerLeft, left], [right, outerRight]] = [sorted(a.x, b.x), sorted(a.x + a.w, b.x + b.w)];
  const [[outerTop, top], [bottom, outerBottom]] = [sorted(a.y, b.y), sorted(a.y + a.h, b.y + b.h)];
  return [
    ...[a, b].flatMap(({ x, y, w, h }) => room(x, x + w, y, y + h)),
    ...(left <= right ? room(outerLeft, outerRight, top, bottom) : []),
    ...(top <= bottom ? room(left, right, outerTop, outerBottom) : []),
  ];
}

export const distanceTo = ({ left, right, top, bottom }: Room, x: number, y: number): number =>
  Math.abs(x - clamp(x, left, right)) + Math.abs(y - clamp(y, top, bottom));

/** One tick's move of a hand. */
export const paneToward = (from: Point, to: Point, px = DRAG_PX_PER_TICK): Point => ({
  x: clamp(to.x, from.x - px, from.x + px),
  y: clamp(to.y, from.y - px, from.y + px),
});

/** The panes of one world. All that changes is in its state: the rest is a cache. */
export class Panes {
  private rect: Rect;
  private rooms: Room[];
  /** Where the player was last known to be, within this tick. */
  private fromX = NaN;
  private fromY = NaN;

  constructor(
    private readonly world: World,
    readonly layout: PaneLayout,
  ) {
    this.rect = layout.second;
    this.rooms = roomsOf(layout.first, layout.second);
  }

  /** Where the second pane is now. */
  get second(): Rect {
    this.follow();
    return this.rect;
  }

  get rects(): [Rect, Rect] {
    return [this.layout.first, this.second];
  }

  /** Whether the player stands on the second pane's floor, or on a block that travels with it. */
  get isRidden(): boolean {
    const { state, level, x, y, grounded } = this.world;
    if (state[S.SUPPORT] !== S.NO_SUPPORT) return level.blocks[state[S.SUPPORT]].travels;
    this.follow();
    return grounded && y === this.rooms[1].bottom && distanceTo(this.rooms[0], x, y) > 0;
  }

  /** The nearest whole place at which the second pane lies within the level. */
  within({ x, y }: Point): Point {
    const { w, h } = this.world.level.source.reference;
    const { second } = this.layout;
    return {
      x: clamp(Math.round(x), 0, Math.max(0, Math.floor(w - second.w))),
      y: clamp(Math.round(y), 0, Math.max(0, Math.floor(h - second.h))),
    };
  }

  /** A player who rides it moves with it. Any other keeps its place, until the next tick finds a side in the way. */
  moveTo({ x, y }: Point): void {
    const { state } = this.world;
    const { second, isRidden } = this;
    for (const index of isRidden ? [S.X, S.SUPPORT_X, S.PANE_X] : [S.PANE_X]) state[index] += x - second.x;
    for (const index of isRidden ? [S.Y, S.SUPPORT_Y, S.PANE_Y] : [S.PANE_Y]) state[index] += y - second.y;
    this.world.nextMoment();
  }

  /** Moves it as far toward `target` as a hand can in a tick. Gives the event, if it moved. */
  dragToward(target: Point): Extract<WitnessInput, { pane: Point }> | undefined {
    const { second } = this;
    const pane = paneToward(second, this.within(target));
    if (pane.x === second.x && pane.y === second.y) return undefined;
    this.moveTo(pane);
    return { pane };
  }

  /** The first `pane` event that no hand could make. */
  refuse(inputs: readonly WitnessInput[]): Finding | undefined {
    let from: Point = this.layout.second;
    let hasMoved = false;
    for (const [index, input] of inputs.entries()) {
      if ('ticks' in input) hasMoved &&= input.ticks === 0;
      if (!('pane' in input)) continue;
      const { x, y } = input.pane;
      const refusal = (flaw: string, fix: string): Finding => {
        const cause = `The run moves the second pane from ${from.x}, ${from.y} to ${x}, ${y}, which is ${flaw}.`;
        return error('witness/not-allowed', `/inputs/${index}`, cause, fix);
      };
      if (hasMoved || Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) > DRAG_PX_PER_TICK) {
        const fix = `Move it by ${DRAG_PX_PER_TICK} px at most on each axis, once between two ticks.`;
        return refusal('faster than a hand can', fix);
      }
      const [held, furthest] = [this.within(input.pane), this.within({ x: Infinity, y: Infinity })];
      if (held.x !== x || held.y !== y)
        return refusal('off the level', `Keep it from 0, 0 to ${furthest.x}, ${furthest.y}.`);
      from = input.pane;
      hasMoved = true;
    }
    return undefined;
  }

  beginTick(): void {
    this.follow();
    this.fromX = this.world.x;
    this.fromY = this.world.y;
  }

  /** Brings the player back into a room that it was in before its last move, so no speed takes it over a gap. */
  confine(): void {
    const { rooms, world, fromX, fromY } = this;
    const { state, x, y } = world;
    let nearest = rooms[0];
    let nearestBefore = Infinity;
    let nearestNow = Infinity;
    for (let i = 0; i < rooms.length; i++) {
      const before = distanceTo(rooms[i], fromX, fromY);
      const now = distanceTo(rooms[i], x, y);
      if (before > nearestBefore || (before === nearestBefore && now >= nearestNow)) continue;
      nearest = rooms[i];
      nearestBefore = before;
      nearestNow = now;
    }
    state[S.X] = this.fromX = clamp(x, nearest.left, nearest.right);
    state[S.Y] = this.fromY = clamp(y, nearest.top, nearest.bottom);
    if (y < nearest.top && state[S.VY] < 0) state[S.VY] = 0;
    if (y <= nearest.bottom) return;
    if (world.deadlyFloor) state[S.OUTCOME] = S.FELL;
    if (state[S.VY] > 0) state[S.VY] = 0;
    state[S.GROUNDED] = 1;
    state[S.SUPPORT] = world.landedOn = S.NO_SUPPORT;
  }

  /** As `confine`, after something has pushed the player. False if that ends the run. */
  squeeze(): boolean {
    const { world } = this;
    const { x, y } = world;
    this.confine();
    if ((world.x !== x || world.y !== y) && world.solidAfter(-1)) world.state[S.OUTCOME] = S.CRUSHED;
    return world.state[S.OUTCOME] === S.PLAYING;
  }

  private follow(): void {
    const { first, second } = this.layout;
    const x = second.x + this.world.state[S.PANE_X];
    const y = second.y + this.world.state[S.PANE_Y];
    if (x === this.rect.x && y === this.rect.y) return;
    this.rect = { x, y, w: second.w, h: second.h };
    this.rooms = roomsOf(first, this.rect);
  }
}
