// The geometry of marks that the canvas, the SVG and the relief must agree on.
import { cos, sin } from '../../maths/elementary';
import { TEXTURE_SIZE, type Line, type Mark } from '../../registry/drawing';

const CAP = [1, 2, 3, 4, 5].map((step) => [cos((step * Math.PI) / 6), sin((step * Math.PI) / 6)]);

/** The ring round a line whose width varies. */
export function ribbonOf(points: Line['points'], widths: readonly number[]): number[] {
  const last = points.length / 2 - 1;
  const [left, right]: number[][] = [[], []];
  for (let at = 0; at <= last; at++) {
    const [before, after] = [Math.max(at - 1, 0) * 2, Math.min(at + 1, last) * 2];
    const [alongX, alongY] = [points[after] - points[before], points[after + 1] - points[before + 1]];
    const scale = widths[at] / 2 / (Math.sqrt(alongX * alongX + alongY * alongY) || 1);
    const [x, y, dx, dy] = [points[at * 2], points[at * 2 + 1], alongX * scale, alongY * scale];
    if (at === 0) for (const [c, s] of CAP) left.push(x - dy * c - dx * s, y + dx * c - dy * s);
    left.push(x + dy, y - dx);
    if (at === last) for (const [c, s] of CAP) left.push(x + dy * c + dx * s, y - dx * c + dy * s);
    right.push(y + dx, x - dy);
  }
  return left.concat(right.reverse());
}

function extentOf(mark: Mark, axis: 0 | 1): [low: number, high: number] {
  if (mark.type === 'disc' || mark.type === 'bitmap') {
    const [centre, reach] = [axis ? mark.y : mark.x, mark.type === 'disc' ? mark.r : mark.size * 0.71];
    return [centre - reach, centre + reach];
  }
  let [low, high] = [Infinity, -Infinity];
  for (const points of mark.type === 'line' ? [mark.points] : mark.rings)
    for (let at = axis; at < points.length; at += 2) {
      low = Math.min(low, points[at]);
      high = Math.max(high, points[at]);
    }
  const reach = mark.type === 'line' ? [mark.width].flat().reduce((a, b) => Math.max(a, b), 0) / 2 : 0;
  return [low - reach, high + reach];
}

const IN_PLACE = [[0, 0]] as const;
/** Textures on each side that a mark may stray into and still come back. */
const FURTHEST = 4;

/** The shifts at which a mark is drawn: in a tiled theme, one for each neighbouring texture that it touches. */
export function shiftsOf(mark: Mark, tile: boolean): readonly (readonly [x: number, y: number])[] {
  if (!tile) return IN_PLACE;
  const [xs, ys] = ([0, 1] as const).map((axis) => {
    const [first, last] = extentOf(mark, axis).map((end) => Math.floor(end / TEXTURE_SIZE));
    const shifts: number[] = [];
    for (let square = Math.max(first, -FURTHEST); square <= Math.min(last, FURTHEST); square++)
      shifts.push(0 - square * TEXTURE_SIZE);
    return shifts;
  });
  return xs.flatMap((x) => ys.map((y) => [x, y] as const));
}
