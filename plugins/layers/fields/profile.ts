import { cos, sin, TAU } from 'playproof/plugin';
import type { Vector } from '../direction';

const STEPS = 4096;
/** Keeps phases positive, so that `| 0` floors them. */
const FAR = 4096;

export const clamp01 = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);

export const smooth = (value: number): number => {
  const t = clamp01(value);
  return t * t * (3 - 2 * t);
};

/**
 * Applies a profile, which repeats every 1, to a plane of phases. Each sample is the profile's mean over all the
 * phases that it spans, so that a thin line stays unbroken, and as strong, however small the picture.
 */
export function applyProfile(
  phases: Float32Array,
  samples: number,
  profile: (phase: number) => number,
): Float32Array {
  const sums = new Float64Array(STEPS + 1);
  for (let step = 0; step < STEPS; step++) sums[step + 1] = sums[step] + profile((step + 0.5) / STEPS);
  const whole = sums[STEPS];
  const values = new Float32Array(phases.length);
  for (let y = 0, at = 0; y < samples; y++) {
    const vertical = y > 0 ? -samples : samples > 1 ? samples : 0;
    for (let x = 0; x < samples; x++, at++) {
      const phase = phases[at];
      const span =
        Math.abs(phases[x > 0 ? at - 1 : at + 1] - phase) + Math.abs(phases[at + vertical] - phase);
      const reach = (span * STEPS * 0.4) | 0;
      const centre = ((phase + FAR) * STEPS) | 0;
      const from = centre - reach;
      const to = centre + reach + 1;
      const sum = ((to >> 12) - (from >> 12)) * whole + sums[to & (STEPS - 1)] - sums[from & (STEPS - 1)];
      values[at] = sum / (to - from);
    }
  }
  return values;
}

const alongSide = (samples: number, valueAt: (share: number) => number): Float32Array =>
  new Float32Array(samples).map((_, at) => valueAt((at + 0.5) / samples));

/** Adds a slope that climbs by `cycles` across the texture. */
export function addSlope(plane: Float32Array, samples: number, cycles: Vector, start: number): void {
  const columns = alongSide(samples, (x) => x * cycles[0] + start);
  for (let y = 0, at = 0; y < samples; y++) {
    const row = ((y + 0.5) / samples) * cycles[1];
    for (let x = 0; x < samples; x++) plane[at++] += row + columns[x];
  }
}

export function addSine(
  plane: Float32Array,
  samples: number,
  cycles: Vector,
  start: number,
  size: number,
): void {
  const sines = alongSide(samples, (x) => sin(TAU * (x * cycles[0] + start)) * size);
  const cosines = alongSide(samples, (x) => cos(TAU * (x * cycles[0] + start)) * size);
  for (let y = 0, at = 0; y < samples; y++) {
    const turn = (TAU * (y + 0.5) * cycles[1]) / samples;
    const [c, s] = [cos(turn), sin(turn)];
    for (let x = 0; x < samples; x++) plane[at++] += sines[x] * c + cosines[x] * s;
  }
}
