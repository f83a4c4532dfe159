import { resolvePhysics, type Physics } from '../../engine/level/physics';
import type { strings } from './strings';

export const PRESETS: Record<keyof typeof strings.presetNames, Physics> = {
  standard: resolvePhysics(),
  snappy: resolvePhysics({
    gravity: 3800,
    jumpSpeed: 890,
    maxFallSpeed: 1200,
    runSpeed: 330,
    groundAcceleration: 4200,
    airAcceleration: 3000,
    braking: 4800,
  }),
  floaty: resolvePhysics({ gravity: 1300, jumpSpeed: 540, maxFallSpeed: 480, runSpeed: 220 }),
  heavy: resolvePhysics({
    gravity: 3200,
    jumpSpeed: 700,
    maxFallSpeed: 1400,
    runSpeed: 230,
    groundAcceleration: 1400,
    airAcceleration: 700,
    braking: 1500,
  }),
  moon: resolvePhysics({
    gravity: 600,
    jumpSpeed: 480,
    maxFallSpeed: 500,
    runSpeed: 200,
    airAcceleration: 600,
  }),
};
