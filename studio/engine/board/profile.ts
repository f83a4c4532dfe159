// Cuts through the board. 3D sweeps them into geometry, and 2D lights their slopes.
import { cos, sin } from '../maths/elementary';

/** In px of the texture: how far outward, and how far above the field. */
export type ProfilePoint = readonly [offset: number, height: number];
/** From the inside outward. */
export type Profile = readonly ProfilePoint[];

export const RIM_PARTS = ['trim', 'gutter', 'frame'] as const;
export type RimPart = (typeof RIM_PARTS)[number];

/** Where each part starts and ends, outward from the field's edge. */
export const RIM: Record<RimPart, readonly [from: number, to: number]> = {
  trim: [0, 5],
  gutter: [5, 51],
  frame: [51, 66],
};
export const RIM_WIDTH = RIM.frame[1];
export const GUTTER_MIDDLE = (RIM.gutter[0] + RIM.gutter[1]) / 2;
export const GUTTER_DEPTH = 13;
/** From the field down to the ground. */
export const THICKNESS = 30;

const sampled = (steps: number, at: (share: number) => ProfilePoint): ProfilePoint[] =>
  Array.from({ length: steps + 1 }, (_, step) => at(step / steps));

/** Clockwise, with angles in quarter turns from straight up. */
const arc = ([x, y]: ProfilePoint, radius: number, from: number, to: number, steps = 5): ProfilePoint[] =>
  sampled(steps, (share) => {
    const angle = ((from + (to - from) * share) * Math.PI) / 2;
    return [x + radius * sin(angle), y + radius * cos(angle)];
  });

/** The height, `distance` from its middle, of a round hollow whose edge is at 0. */
function hollow(distance: number, halfWidth: number, depth: number): number {
  const radius = (halfWidth * halfWidth + depth * depth) / (2 * depth);
  return radius - depth - Math.sqrt(radius * radius - distance * distance);
}

const HALF_GUTTER = GUTTER_MIDDLE - RIM.gutter[0];

export const RIM_PROFILES: Record<RimPart, Profile> = {
  trim: [[0, 0], ...arc([2, 1.4], 2, -1, 0, 3), ...arc([3, 1.4], 2, 0, 1, 3), [RIM.trim[1], 0]],
  gutter: sampled(16, (share) => {
    const across = (2 * share - 1) * HALF_GUTTER;
    return [GUTTER_MIDDLE + across, hollow(across, HALF_GUTTER, GUTTER_DEPTH)];
  }),
  frame: [
    ...arc([RIM.frame[0] + 3, 0], 3, -1, 0),
    ...arc([RIM_WIDTH - 6, -3], 6, 0, 1, 6),
    ...arc([RIM_WIDTH - 5, 5 - THICKNESS], 5, 1, 2, 4),
  ],
};

/** A board of tiles has no gutter: its frame follows a fine trim. */
export const TILE_RIM = { trim: [0, 3], frame: [3, 26] } as const;
export const TILE_RIM_WIDTH = TILE_RIM.frame[1];

export const TILE_RIM_PROFILES: Record<keyof typeof TILE_RIM, Profile> = {
  trim: sampled(6, (share) => [share * TILE_RIM.trim[1], 2 * share * (1 - share)]),
  frame: [
    ...arc([TILE_RIM.frame[0] + 4, -4], 4 * Math.SQRT2, -0.5, 0),
    ...arc([TILE_RIM_WIDTH - 6, 4 * Math.SQRT2 - 10], 6, 0, 1, 6),
    ...arc([TILE_RIM_WIDTH - 5, 5 - THICKNESS], 5, 1, 2, 4),
  ],
};

const CUP_DEPTH = 0.4;
/** The share of a cup's radius at which its bowl turns into its rounded lip. */
const LIP = 0.88;
const LIP_DROP = 0.055;

/** The height of a cup of radius 1, `distance` from its centre. */
export function cupHeight(distance: number): number {
  if (distance <= LIP) return hollow(distance, LIP, CUP_DEPTH - LIP_DROP) - LIP_DROP;
  const left = Math.max(0, 1 - distance) / (1 - LIP);
  return 0 - LIP_DROP * left * left;
}

export const cupProfile = (radius: number): Profile =>
  [0, 0.2, 0.4, 0.58, 0.74, LIP - 0.04, LIP, 0.92, 0.96, 1].map((at) => [
    at * radius,
    cupHeight(at) * radius,
  ]);

/** The unit normal at each point, as its outward and upward parts. A long face stays flat beside a short one. */
export function normalsAlong(profile: Profile): ProfilePoint[] {
  return profile.map((_, at) => {
    let [outward, upward] = [0, 0];
    for (const start of [at - 1, at]) {
      if (start < 0 || start + 1 >= profile.length) continue;
      const [run, rise] = [0, 1].map((axis) => profile[start + 1][axis] - profile[start][axis]);
      outward -= rise;
      upward += run;
    }
    const length = Math.sqrt(outward * outward + upward * upward);
    return [outward / length, upward / length];
  });
}
