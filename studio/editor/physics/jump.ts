// A jump as the engine plays it, and the settings that give a wanted one.
import { buildLevel } from '../../engine/level/build';
import { JUMP, RIGHT } from '../../engine/level/keys';
import { PHYSICS_SETTINGS, resolvePhysics, TICKS_PER_SECOND, type Physics } from '../../engine/level/physics';
import { Simulation } from '../../engine/level/simulation';
import { clamp, type Point } from '../../engine/maths/geometry';
import { createRegistry } from '../../engine/registry/registry';

/** In px, px and s. */
export interface Measures {
  height: number;
  distance: number;
  airTime: number;
}

export interface Jump extends Measures {
  /** Distance covered (x) and height gained (y), from the take-off and after each tick. */
  points: Point[];
  apex: Point;
}

/** Holds the longest run-up and the highest jump that the settings allow. */
const FIELD = { w: 200_000, h: 30_000 };
const NO_MECHANICS = createRegistry([]);

export const withinLimits = (key: keyof Physics, value: number): number =>
  clamp(value, PHYSICS_SETTINGS[key].minimum!, PHYSICS_SETTINGS[key].maximum!);

/** A full jump at full speed, over level ground. */
export function jumpOf(physics: Physics): Jump {
  const goal = { ow: 1, oh: 1 };
  const simulation = new Simulation(
    buildLevel(
      { kind: 'level', version: 1, id: 'field', reference: FIELD, start: { x: 100, up: 0 }, goal, physics },
      NO_MECHANICS,
    ),
  );
  const { world } = simulation;
  simulation.spawn(FIELD, 'dark');
  // A second to settle, and as long as it takes to reach full speed.
  simulation.tick(RIGHT, Math.ceil((1 + physics.runSpeed / physics.groundAcceleration) * TICKS_PER_SECOND));
  const from = { x: world.x, y: world.y };
  const points = [{ x: 0, y: 0 }];
  do {
    simulation.tick(RIGHT | JUMP);
    points.push({ x: world.x - from.x, y: from.y - world.y });
  } while (!world.grounded && simulation.playing);
  const apex = points.reduce((highest, point) => (point.y > highest.y ? point : highest));
  return {
    points,
    apex,
    height: apex.y,
    distance: points.at(-1)!.x,
    airTime: (points.length - 1) / TICKS_PER_SECOND,
  };
}

function scaled(physics: Physics, factors: Partial<Physics>): Physics {
  const changed = (Object.entries(factors) as [keyof Physics, number][]).map(([key, factor]) => [
    key,
    withinLimits(key, Math.round(physics[key] * factor)),
  ]);
  return { ...physics, ...Object.fromEntries(changed) };
}

/** Changes one measure and keeps the other two, as nearly as ticks and the settings' limits allow. */
export function fitJump(from: Physics, measure: keyof Measures, amount: number): Physics {
  const { gravity, jumpSpeed } = resolvePhysics();
  // No factor makes a jump out of none.
  let physics = jumpOf(from).height > 0 ? from : { ...from, gravity, jumpSpeed };
  const start = jumpOf(physics);
  const wanted = { ...start, [measure]: amount };
  if (measure === 'airTime') {
    const pace = start.airTime / amount;
    physics = scaled(physics, { gravity: pace * pace, jumpSpeed: pace, maxFallSpeed: pace });
  }
  if (measure !== 'distance') {
    // Speeds and gravity that grow together give a higher arc of the same duration.
    const lift = wanted.height / Math.max(jumpOf(physics).height, 1);
    physics = scaled(physics, { gravity: lift, jumpSpeed: lift, maxFallSpeed: lift });
  }
  const pace = wanted.distance / jumpOf(physics).distance;
  const runSpeed = withinLimits('runSpeed', Math.round(physics.runSpeed * pace * 10) / 10);
  return measure === 'height' ? physics : { ...physics, runSpeed };
}
