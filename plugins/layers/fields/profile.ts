import { cos, sin, TAU } from 'playproof/plugin';
import type { Vector } from '../direction';

export const clamp01 = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);

export const smooth = (value: number): number => {
  const t = clamp01(value);
  return t * t * (3 - 2 * t);
};

/** A function of 0 to 1, sampled at the centres of `steps` equal parts. */
export function tabulate(steps: number, valueAt: (share: number) => number): Float32Array {
  const table = new Float32Array(steps);
  for (let step = 0; step < steps; step++) table[step] = valueAt((step + 0.5) / steps);
  return table;
}

export function addSine(
  plane: Float32Array,
  samples: number,
  cycles: Vector,
  start: number,
  size: number,
): void {
  const sines = tabulate(samples, (x) => sin(TAU * (x * cycles[0] + start)) * size);
  const cosines = tabulate(samples, (x) => cos(TAU * (x * cycles[0] + start)) * size);
  for (let y = 0, at = 0; y < samples; y++) {
    const turn = (TAU * (y + 0.5) * cycles[1]) / samples;
    const [c, s] = [cos(turn), sin(turn)];
    for (let x = 0; x < samples; x++) plane[at++] += sines[x] * c + cosines[x] * s;
  }
}
