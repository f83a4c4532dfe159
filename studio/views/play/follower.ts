// The camera of a level that scrolls. It works with gravity pointing down, and by the level's clock, so it stands
// still in a pause and takes a rewind as a run the other way.
import { frameSize, toFrame, toWorld } from '../../engine/level/frame';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { Snapshot } from '../../engine/level/snapshot';
import { centreOf, clamp, type Point, type Rect, type Size } from '../../engine/maths/geometry';
import { screenAround } from '../sight';

// These three are shares of the screen, from its middle.
/** How far the player moves before the camera does. An ordinary jump stays inside. */
const DEAD_ZONE = { x: 0.06, y: 0.24 };
/** Easing trails a runner by about a quarter of this. */
const LOOK_AHEAD = 0.24;
/** However fast the player goes. */
const FURTHEST = 0.38;
/** How fast the gap closes, in each second. */
const EASING = 4;

export type Follower = (snapshot: Snapshot, scroll: Size, calm: boolean) => Rect;

interface Shot {
  snapshot: Snapshot;
  player: Point;
  /** The middle of the dead zone. */
  anchor: Point;
  /** The way in which the player last pushed the dead zone: -1, 0 or 1. */
  heading: number;
  centre: Point;
}

const near = (point: Point, to: Point, across: number, down: number): Point => ({
  x: clamp(point.x, to.x - across, to.x + across),
  y: clamp(point.y, to.y - down, to.y + down),
});

/** A retry, a return to a checkpoint, a turn, or a leap along a watched run. */
const isCut = (last: Shot, { tick, quarter }: Snapshot, player: Point, screen: Size): boolean =>
  tick === 0 ||
  quarter !== last.snapshot.quarter ||
  Math.abs(player.x - last.player.x) > screen.w / 2 ||
  Math.abs(player.y - last.player.y) > screen.h / 2;

/** Gives the player's screen for each snapshot in turn. When `calm`, it moves only as far as the player pushes it. */
export function createFollower(): Follower {
  let last: Shot | undefined;
  return (snapshot, scroll, calm) => {
    const { window, quarter, tick } = snapshot;
    const [screen, world] = [frameSize(scroll, quarter), frameSize(window, quarter)];
    const player = toFrame({ ...snapshot.player, w: 0, h: 0 }, window, quarter);
    if (!last || isCut(last, snapshot, player, screen))
      last = { snapshot, player, anchor: player, heading: 0, centre: player };

    const anchor = near(last.anchor, player, screen.w * DEAD_ZONE.x, screen.h * DEAD_ZONE.y);
    const heading = Math.sign(anchor.x - last.anchor.x) || last.heading;
    let centre = anchor;
    if (!calm) {
      if (snapshot.player.grounded) anchor.y = player.y;
      const ahead = { x: anchor.x + heading * screen.w * LOOK_AHEAD, y: anchor.y };
      // Both ends are held inside the world, so that the camera slows down toward an edge.
      const [from, to] = [last.centre, ahead].map((at) => centreOf(screenAround(at, screen, world)));
      const share = 1 - Math.exp((-EASING * Math.abs(tick - last.snapshot.tick)) / TICKS_PER_SECOND);
      const eased = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      centre = near(eased, player, screen.w * FURTHEST, screen.h * FURTHEST);
    }
    last = { snapshot, player, anchor, heading, centre };
    return toWorld(screenAround(centre, screen, world), window, quarter);
  };
}
