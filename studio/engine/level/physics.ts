import type { Size } from '../maths/geometry';
import type { NumberSchema } from '../registry/param-schema';

// Plain numbers come first in the module, or the bundler does not inline them.
export const PLAYER_W = 22;
export const PLAYER_H = 30;
export const TICKS_PER_SECOND = 120;
export const DT = 1 / TICKS_PER_SECOND;

export const PLAYER: Readonly<Size> = { w: PLAYER_W, h: PLAYER_H };
export const SMALLEST_WINDOW: Readonly<Size> = { w: 320, h: 240 };
export const SMALLEST_PANE = { w: 160, h: 120 } as const;
export const LARGEST_WINDOW: Readonly<Size> = { w: 1920, h: 1200 };
/** The largest `reference` of a level that scrolls. Any place in it can be written as one offset. */
export const LARGEST_WORLD: Readonly<Size> = { w: 10_000, h: 10_000 };

/** Speeds are in px/s, accelerations in px/s², and times in seconds. */
export interface Physics {
  gravity: number;
  maxFallSpeed: number;
  runSpeed: number;
  jumpSpeed: number;
  groundAcceleration: number;
  airAcceleration: number;
  braking: number;
  coyoteTime: number;
  jumpBuffer: number;
  jumpCut: number;
}

type Setting = NumberSchema & { default: number };

const setting = (
  description: string,
  unit: string,
  value: number,
  minimum: number,
  maximum: number,
): Setting => ({
  type: 'number',
  description,
  default: value,
  minimum,
  maximum,
  ...(unit && { unit }),
});

// Speeds stop at 2,400 px/s, 20 px a tick: less than the player's width, so that it cannot pass through a wall.
export const PHYSICS_SETTINGS: Readonly<Record<keyof Physics, Setting>> = {
  gravity: setting('Downward acceleration.', 'px/s²', 2400, 100, 20_000),
  maxFallSpeed: setting('The fastest fall.', 'px/s', 900, 50, 2400),
  runSpeed: setting('The fastest run.', 'px/s', 260, 20, 2400),
  jumpSpeed: setting('Upward speed at the start of a jump.', 'px/s', 700, 0, 2400),
  groundAcceleration: setting('Steering on the ground.', 'px/s²', 2600, 50, 100_000),
  airAcceleration: setting('Steering in the air.', 'px/s²', 1500, 0, 100_000),
  braking: setting('Slowing on the ground, with no direction held.', 'px/s²', 2800, 0, 100_000),
  coyoteTime: setting('How long after leaving a ledge a jump still works.', 's', 0.09, 0.01, 1),
  jumpBuffer: setting('How long before landing a press still counts.', 's', 0.12, 0.01, 1),
  jumpCut: setting('Share of upward speed kept each 1/60 s once jump is let go.', '', 0.4, 0, 1),
};

/** A copy for the tick. With a class of its own and NaN to start from, V8 reads each number with no check. */
export class Tuning implements Physics {
  gravity = NaN;
  maxFallSpeed = NaN;
  runSpeed = NaN;
  jumpSpeed = NaN;
  groundAcceleration = NaN;
  airAcceleration = NaN;
  braking = NaN;
  coyoteTime = NaN;
  jumpBuffer = NaN;
  jumpCut = NaN;

  constructor(physics: Physics) {
    Object.assign(this, physics);
  }
}

export function resolvePhysics(overrides: Partial<Physics> = {}): Physics {
  const names = Object.keys(PHYSICS_SETTINGS) as (keyof Physics)[];
  const entries = names.map((name) => [name, overrides[name] ?? PHYSICS_SETTINGS[name].default]);
  return Object.fromEntries(entries) as Physics;
}
