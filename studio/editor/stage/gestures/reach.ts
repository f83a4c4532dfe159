// The builder's reach rule, turned round: not "is this jump allowed?" but "where may this step go?"
import type { Outline } from '../../../engine/level/outline';
import { PLAYER } from '../../../engine/level/physics';
import {
  highestRise,
  jumpArc,
  RUN_UP_WIDTH,
  widestGap,
  widestStandingGap,
} from '../../../engine/level/reach';
import type { Point, Rect } from '../../../engine/maths/geometry';

export type Direction = 1 | -1;
export type ReachRules = Pick<Outline, 'physics' | 'extraReach'>;

/** A jump onto `rect`, in the frame where gravity points down. */
export interface Jump {
  from: Rect;
  rect: Rect;
  direction: Direction;
  sweep: Point;
}

const ZONE_SAMPLES = 16;

/** Drops what floating point adds to a difference of two written numbers. */
export const tidy = (px: number): number => Number(px.toFixed(6)) + 0;

export const riseOf = ({ from, rect }: Pick<Jump, 'from' | 'rect'>): number => tidy(from.y - rect.y);

export const gapOf = ({ from, rect, direction }: Omit<Jump, 'sweep'>): number =>
  tidy(direction === 1 ? rect.x - from.x - from.w : from.x - rect.x - rect.w);

export const mostRise = ({ physics, extraReach }: ReachRules, { sweep }: Pick<Jump, 'sweep'>): number =>
  highestRise(physics) + extraReach.rise - sweep.y;

export function mostGap(
  rules: ReachRules,
  { from, sweep }: Pick<Jump, 'from' | 'sweep'>,
  rise: number,
): number {
  const { physics, extraReach } = rules;
  const running = widestGap(physics, rise + sweep.y - extraReach.rise);
  const standing = from.w < RUN_UP_WIDTH ? widestStandingGap(physics) : Infinity;
  return Math.min(running, standing) + extraReach.gap - sweep.x;
}

/** Which figure is too large, and the most that it may be. */
export function overreach(rules: ReachRules, jump: Jump): { key: 'rise' | 'gap'; most: number } | undefined {
  const rise = riseOf(jump);
  const highest = mostRise(rules, jump);
  if (rise > highest) return { key: 'rise', most: highest };
  const widest = mostGap(rules, jump, rise);
  return gapOf(jump) > widest ? { key: 'gap', most: widest } : undefined;
}

const takeOff = ({ from, direction }: Pick<Jump, 'from' | 'direction'>): Point => ({
  x: direction === 1 ? from.x + from.w : from.x,
  y: from.y,
});

/** The corner that a jump has to make. */
export const landingCorner = ({ rect, direction }: Pick<Jump, 'rect' | 'direction'>): Point => ({
  x: direction === 1 ? rect.x : rect.x + rect.w,
  y: rect.y,
});

/**
 * The border of the zone in which the landing corner may lie: along the top from `behind` px short of the edge, then
 * down the far side to `depth` px below the take-off. Empty if a mechanic has lifted the limit.
 */
export function reachBorder(rules: ReachRules, jump: Jump, behind: number, depth: number): Point[] {
  const highest = mostRise(rules, jump);
  if (!Number.isFinite(highest + mostGap(rules, jump, 0))) return [];
  const edge = takeOff(jump);
  const at = (gap: number, rise: number): Point => ({ x: edge.x + jump.direction * gap, y: edge.y - rise });
  // Only the top of the side is curved, since a drop earns nothing.
  const curved = highestRise(rules.physics);
  const rises = Array.from(
    { length: ZONE_SAMPLES + 1 },
    (_, index) => highest - (curved * index) / ZONE_SAMPLES,
  );
  const side = [...rises, Math.min(-depth, highest - curved)].map((rise) =>
    at(mostGap(rules, jump, rise), rise),
  );
  return [at(Math.min(-behind, mostGap(rules, jump, highest)), highest), ...side];
}

/** The feet of a player who jumps from the edge at full speed, until they come down to the step's height. */
export function arcOf({ physics }: ReachRules, jump: Jump): Point[] {
  const edge = takeOff(jump);
  const apex = physics.jumpSpeed ** 2 / (2 * physics.gravity);
  const rise = riseOf(jump);
  const arc = jumpArc(physics, rise > apex ? 0 : rise);
  // A full jump would fly past a step that is near, so it is shortened as a player would, by steering.
  const wanted = gapOf(jump) + Math.min(jump.rect.w / 2, 2 * PLAYER.w);
  const share = Math.max(-1, Math.min(1, wanted / (arc[arc.length - 1].x || 1)));
  return arc.map(({ x, y }) => ({ x: edge.x + jump.direction * x * share, y: edge.y - y }));
}
