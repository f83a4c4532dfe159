// Which of a photo's colours takes which role.
import type { JsonEdit } from '../../../../engine/document/edit';
import { clamp } from '../../../../engine/maths/geometry';
import type { WrittenColors } from '../../../../engine/theme/document';
import type { Scope } from '../../edits';
import { bestOf, distance, hexOf, type Cluster, type Lab } from './cluster';

/** How far apart the surface's two stops may be, and how far the trim must be from them. */
const KINDRED = 0.2;

const chromaOf = ([, a, b]: Lab): number => Math.hypot(a, b);

/** Darker colours hold less chroma, or they would leave sRGB. */
function withLightness([from, a, b]: Lab, lightness: number): Lab {
  const to = clamp(lightness, 0.08, 0.98);
  const kept = Math.min(1, to < from ? to / from : (1.05 - to) / (1.05 - from));
  return [to, a * kept, b * kept];
}

const stops = (...labs: Lab[]): string[] => labs.sort((p, q) => q[0] - p[0]).map(hexOf);

function rolesFrom(all: readonly Lab[], main: Lab): Record<string, WrittenColors> {
  const kin =
    all.find((lab) => lab !== main && distance(lab, main) < KINDRED) ?? withLightness(main, main[0] - 0.08);
  const darkest = bestOf(all, ([lightness]) => -lightness);
  const dark = withLightness(darkest, Math.min(darkest[0], main[0] - 0.15, kin[0] - 0.15));
  const vivid = bestOf(all, (lab) => distance(lab, main) + 3 * chromaOf(lab) * Number(lab !== main));
  const trim =
    distance(vivid, main) > KINDRED ? vivid : withLightness(vivid, main[0] + (main[0] > 0.6 ? -0.3 : 0.3));
  return {
    surface: stops(main, kin),
    gutter: stops(withLightness(dark, dark[0] + 0.06), withLightness(dark, dark[0] - 0.04)),
    frame: hexOf(dark),
    trim: hexOf(trim),
  };
}

/** The two sides must differ in lightness, whatever the photo. */
function sidesFrom(all: readonly Lab[], main: Lab): Record<string, WrittenColors> {
  const lit = (lab: Lab, middle: number): string[] =>
    stops(...[0.18, 0, -0.18].map((by) => withLightness(lab, middle + by)));
  const lightest = bestOf(all, ([lightness]) => lightness);
  return { black: lit(main, clamp(main[0], 0.28, 0.42)), white: lit(lightest, Math.max(lightest[0], 0.84)) };
}

/** By role, or for a skin by side. `main` is the index of the cluster that leads. */
export function assignColors(
  kind: 'theme' | 'skin',
  clusters: readonly Cluster[],
  main: number,
): Record<string, WrittenColors> {
  const all = clusters.map(({ lab }) => lab);
  return (kind === 'theme' ? rolesFrom : sidesFrom)(all, all[main]);
}

export const editsToAssign = (
  kind: 'theme' | 'skin',
  scope: Scope,
  colors: Record<string, WrittenColors>,
): JsonEdit[] =>
  Object.entries(colors).map(([name, value]) => ({
    op: 'set',
    pointer: kind === 'theme' ? `${scope}/palette/${name}` : `/${name}/stops`,
    value,
  }));
