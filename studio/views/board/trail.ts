// A theme's ejection trail. It is worked out from the marble's flight and the time alone, so it keeps no state.
import { colorAt, fade, toHex } from '../../engine/maths/color';
import type { Point } from '../../engine/maths/geometry';
import type { Trail } from '../../engine/theme/recipe';
import { fill, halo, noise, oval, stroke, TAU, trace } from '../canvas/pen';
import type { Flight } from './motion';
import type { Placement } from './placement';
import type { Pen } from './sheet';

const SHED_EVERY = 1 / 45;
const CORE_STEPS = 14;
const FLASH_SECONDS = 0.35;

export interface Particle extends Point {
  /** In radii of the marble. */
  size: number;
  /** From 0 to 1. */
  age: number;
  heading: number;
}

/** Those alive `seconds` into an ejection, the oldest first. `radius` is the marble's. */
export function particlesOf(trail: Trail, flight: Flight, seconds: number, radius: number): Particle[] {
  const shed = Array.from({ length: Math.floor(flight.seconds / SHED_EVERY) }, (_, seed) => ({
    seed,
    born: seed * SHED_EVERY,
    heading: TAU * noise(seed),
    reach: 1.1,
  }));
  const burst = Array.from({ length: trail.burst }, (_, at) => ({
    seed: 1000 + at,
    born: flight.fallsAt ?? 0,
    heading: (TAU * (at + noise(at))) / trail.burst,
    reach: 3,
  }));
  return [...shed, ...burst]
    .filter(({ born }) => born <= seconds && seconds - born < trail.seconds)
    .sort((one, other) => one.born - other.born)
    .slice(-trail.particles)
    .map(({ seed, born, heading, reach }) => {
      const [from, age] = [flight.at(born), (seconds - born) / trail.seconds];
      const distance = radius * (0.6 + reach * (0.4 + 0.6 * noise(seed + 0.3)) * (1 - (1 - age) ** 3));
      const size = (0.08 + 0.1 * noise(seed + 0.6)) * (1 - 0.6 * age);
      return {
        x: from.x + Math.cos(heading) * distance,
        y: from.y + Math.sin(heading) * distance,
        size,
        age,
        heading,
      };
    });
}

interface Ejection {
  flight: Flight;
  age: number;
}

/** What lies under the marbles: the flash as one falls, and the streak behind it. */
export function paintStreak(
  pen: Pen,
  trail: Trail,
  { flight, age }: Ejection,
  radius: number,
  placement: Placement,
): void {
  pen.save();
  placement.applyTo(pen);
  const flash = (age - flight.fallsAt!) / FLASH_SECONDS;
  if (flash >= 0 && flash < 1 && trail.burst > 0) {
    const { x, y } = flight.at(flight.fallsAt!);
    pen.globalAlpha = 1 - flash * flash;
    halo(pen, x, y, radius * (2.2 + 1.6 * flash), toHex(trail.colors[0]).slice(0, 7));
    pen.globalAlpha = 1;
  }
  pen.lineCap = 'round';
  for (const [width, colors, opacity] of [
    [0.8, trail.colors, 0.35],
    [0.2, trail.core, 1],
  ] as const)
    for (let step = CORE_STEPS - 1; step >= 0; step--) {
      const [from, to] = [step, step + 1].map((each) =>
        flight.at(age - (0.6 * trail.seconds * each) / CORE_STEPS),
      );
      // A marble that goes down a hole leaves no streak across the field.
      if ((from.x === to.x && from.y === to.y) || Math.min(from.opacity, to.opacity) < 1) continue;
      const left = 1 - step / CORE_STEPS;
      const color = toHex(fade(colorAt(colors, 1 - left), opacity * left));
      stroke(trace(pen, [from.x, from.y, to.x, to.y]), color, width * radius * (0.4 + 0.6 * left));
    }
  pen.restore();
}

export function paintParticles(
  pen: Pen,
  trail: Trail,
  { flight, age: seconds }: Ejection,
  radius: number,
  placement: Placement,
): void {
  pen.save();
  placement.applyTo(pen);
  for (const { x, y, size, age, heading } of particlesOf(trail, flight, seconds, radius)) {
    const color = colorAt(trail.colors, age);
    pen.globalAlpha = Math.min(1, 2.5 * (1 - age));
    halo(pen, x, y, 3.2 * size * radius, toHex(color).slice(0, 7));
    pen.beginPath();
    pen.ellipse(x, y, size * radius * (2 - age), 0.75 * size * radius, heading, 0, TAU);
    fill(pen, toHex(color));
    fill(oval(pen, x, y, 0.5 * size * radius * (1 - age)), toHex(trail.core[0]));
  }
  pen.restore();
}
