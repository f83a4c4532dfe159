// The builder's comfort rule: jumps that a person makes without perfect timing. It is no bound on the solver.
import type { Point } from '../maths/geometry';
import { resolvePhysics, type Physics } from './physics';

const SAFETY = 0.82;
const DEFAULT_HIGHEST_RISE = 74;

/** A platform narrower than this leaves no room for a run-up. */
export const RUN_UP_WIDTH = 80;

const jumpHeight = ({ jumpSpeed, gravity }: Physics): number => (jumpSpeed * jumpSpeed) / (2 * gravity);

/** Seconds in the air for a full jump that lands `rise` px higher. */
function airTime({ jumpSpeed, gravity }: Physics, rise: number): number {
  return (jumpSpeed + Math.sqrt(Math.max(0, jumpSpeed * jumpSpeed - 2 * gravity * rise))) / gravity;
}

const DEFAULTS = resolvePhysics();

export const highestRise = (physics: Physics): number =>
  DEFAULT_HIGHEST_RISE * (jumpHeight(physics) / jumpHeight(DEFAULTS));

/** The widest gap for a given rise. A drop earns nothing. */
export const widestGap = (physics: Physics, rise: number): number =>
  SAFETY * physics.runSpeed * airTime(physics, Math.max(0, rise));

/** The widest gap from a platform narrower than `RUN_UP_WIDTH`. */
export const widestStandingGap = (physics: Physics): number =>
  74 * (widestGap(physics, 0) / widestGap(DEFAULTS, 0));

/** A full running jump, as distance covered (x) and height gained (y), until it is back down to `rise`. */
export function jumpArc(physics: Physics, rise: number, samples = 32): Point[] {
  const duration = airTime(physics, rise);
  return Array.from({ length: samples + 1 }, (_, sample) => {
    const seconds = (duration * sample) / samples;
    return {
      x: physics.runSpeed * seconds,
      y: (physics.jumpSpeed - (physics.gravity * seconds) / 2) * seconds,
    };
  });
}
