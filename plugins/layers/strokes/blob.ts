import { cos, sin, TAU, type Area, type Color } from 'playproof/plugin';
import { heading } from '../direction';
import { either, type Spot } from './scatter';

export interface Pose {
  radius: number;
  stretch: number;
  angle: number;
  color: Color;
}

/** Lays an outline of about unit size, x, y, x, y…, on a spot. */
export function place(
  outline: readonly number[],
  { x, y }: Spot,
  { radius, stretch, angle, color }: Pose,
): Area {
  const [c, s] = heading(angle);
  const [long, short] = [radius * Math.sqrt(stretch), radius / Math.sqrt(stretch)];
  const ring: number[] = [];
  for (let at = 0; at < outline.length; at += 2) {
    const [along, across] = [outline[at] * long, outline[at + 1] * short];
    ring.push(x + along * c - across * s, y + along * s + across * c);
  }
  return { type: 'area', rings: [ring], color };
}

const CORNERS = 48;
const SINES = Array.from({ length: CORNERS }, (_, at) => sin((at * TAU) / CORNERS));
const COSINES = Array.from({ length: CORNERS }, (_, at) => cos((at * TAU) / CORNERS));

/** A lobed round shape. A small one gets fewer corners. */
export function lobed({ random }: Spot, radius: number, ragged: number): number[] {
  const lobes = [2, 3, 4, 5, 7, 11].map((turns) => ({
    turns,
    start: Math.floor(random.next() * CORNERS),
    size: (ragged * random.next() * 0.9) / (turns + 0.5),
  }));
  const outline: number[] = [];
  for (let at = 0; at < CORNERS; at += radius < 2.5 ? 6 : radius < 8 ? 2 : 1) {
    let reach = 1;
    for (const { turns, start, size } of lobes) reach += SINES[(at * turns + start) % CORNERS] * size;
    outline.push(COSINES[at] * reach, SINES[at] * reach);
  }
  return outline;
}

export function shard({ random }: Spot): number[] {
  const outline: number[] = [];
  for (let at = 0; at < CORNERS; at += 7 + Math.floor(random.next() * 7)) {
    const reach = 1 + either(random, 0.35);
    outline.push(COSINES[at] * reach, SINES[at] * reach);
  }
  return outline;
}

/** Pointed at one end, with a stalk at the other and a slit of midrib between them. */
export function leaf({ random }: Spot): number[] {
  const curl = either(random, 0.25);
  const point = (share: number, side: number): number[] => [
    share * 2.8 - 1.3,
    side + curl * sin(share * Math.PI),
  ];
  const edge = (side: number): number[][] =>
    Array.from({ length: 11 }, (_, step) => {
      const share = step / 10;
      return point(share, side * (0.03 + sin(share * Math.PI) * (0.85 - 0.5 * share)));
    });
  const rib = [point(0.05, 0.03), point(0.4, 0.025), point(0.85, 0), point(0.4, -0.025), point(0.05, -0.03)];
  return [point(-0.18, 0), ...edge(-1), ...edge(1).reverse(), ...rib].flat();
}

export const STAR: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((step) => {
  const reach = step % 2 ? 0.16 : 1;
  return [COSINES[step * 6] * reach, SINES[step * 6] * reach];
});
