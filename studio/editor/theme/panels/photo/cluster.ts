// The main colours of a picture, by k-means in OKLab, where equal distances look about equally different.
import { convertOklabToRgb, convertRgbToOklab } from 'culori/fn';
import { toHex } from '../../../../engine/maths/color';

export type Lab = readonly [lightness: number, a: number, b: number];

export interface Cluster {
  lab: Lab;
  /** Of the opaque pixels. */
  share: number;
}

const MOST_CLUSTERS = 8;
const ROUNDS = 8;
/** Two colours closer than this would pass for one. */
const LEAST_DISTANCE = 0.05;

const squared = (p: Lab, q: Lab): number => (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 + (p[2] - q[2]) ** 2;

export const distance = (p: Lab, q: Lab): number => Math.sqrt(squared(p, q));

export function hexOf([l, a, b]: Lab): string {
  const rgb = convertOklabToRgb({ l, a, b });
  return toHex([rgb.r * 255, rgb.g * 255, rgb.b * 255, 1]);
}

export const bestOf = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
  items
    .map((item) => ({ item, score: score(item) }))
    .reduce((best, next) => (next.score > best.score ? next : best)).item;

function meanOf(members: readonly Cluster[]): Cluster {
  const share = members.reduce((sum, member) => sum + member.share, 0);
  const along = (axis: number): number =>
    members.reduce((sum, each) => sum + each.lab[axis] * each.share, 0) / share;
  return { lab: [along(0), along(1), along(2)], share };
}

/** Pixels that agree in their top four bits are counted together, which leaves a few hundred points. */
function pointsOf(pixels: Uint8ClampedArray): Cluster[] {
  const bins = new Map<number, number[]>();
  let opaque = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] < 128) continue;
    const key = ((pixels[at] >> 4) << 8) | (pixels[at + 1] & 0xf0) | (pixels[at + 2] >> 4);
    const sums = bins.get(key) ?? bins.set(key, [0, 0, 0, 0]).get(key)!;
    for (let channel = 0; channel < 3; channel++) sums[channel] += pixels[at + channel] / 255;
    sums[3]++;
    opaque++;
  }
  return [...bins.values()].map(([red, green, blue, count]) => {
    const { l, a, b } = convertRgbToOklab({ r: red / count, g: green / count, b: blue / count });
    return { lab: [l, a, b], share: count / opaque };
  });
}

/** The commonest first. The same pixels always give the same colours. */
export function clusterColors(pixels: Uint8ClampedArray): Cluster[] {
  const points = pointsOf(pixels);
  if (points.length === 0) return [];
  let centres = [bestOf(points, ({ share }) => share)];
  const gapOf = ({ lab }: Cluster): number => Math.min(...centres.map((centre) => squared(centre.lab, lab)));
  while (centres.length < MOST_CLUSTERS) {
    const apart = points.filter((point) => gapOf(point) > LEAST_DISTANCE ** 2);
    if (apart.length === 0) break;
    // The root lets a small, vivid patch have a colour of its own.
    centres.push(bestOf(apart, (point) => gapOf(point) * Math.sqrt(point.share)));
  }
  for (let round = 0; round < ROUNDS; round++) {
    const groups = new Map(centres.map((centre): [Cluster, Cluster[]] => [centre, []]));
    for (const point of points)
      groups.get(bestOf(centres, ({ lab }) => -squared(lab, point.lab)))!.push(point);
    centres = [...groups.values()].filter((members) => members.length > 0).map(meanOf);
  }
  return centres.sort((a, b) => b.share - a.share);
}
