// Touching cells as one rounded shape: lines between their centres, to be stroked about a cell wide.
import type { Pen } from '../canvas/pen';
import { pixelOf, type Lens, type Span } from './viewport';

/** Lines as q, r, q, r…, by group. Cells of group 0 are left out. */
export function patchesOf(spans: Span[], groupAt: (q: number, r: number) => number): Map<number, number[]> {
  const patches = new Map<number, number[]>();
  for (const { r, from, to } of spans)
    for (let q = from; q <= to; q++) {
      const [group, first] = [groupAt(q, r), q];
      if (group === 0) continue;
      const lines = patches.get(group) ?? patches.set(group, []).get(group)!;
      while (q < to && groupAt(q + 1, r) === group) q++;
      lines.push(first, r, q, r);
      // Rows overlap, so only the ends of a run, and of the runs under it, need joining.
      for (let at = first; at <= q; at++) {
        const [hasLeft, hasRight] = [groupAt(at - 1, r + 1) === group, groupAt(at, r + 1) === group];
        if (hasLeft && (at === first || !hasRight)) lines.push(at, r, at - 1, r + 1);
        if (hasRight && (at === q || !hasLeft)) lines.push(at, r, at, r + 1);
      }
    }
  return patches;
}

/** `width`, and the `drop` down the screen, are in cells. */
export function strokePatch(
  pen: Pen,
  lines: readonly number[],
  lens: Lens,
  ink: string | CanvasPattern,
  width: number,
  drop = 0,
): void {
  pen.beginPath();
  for (let at = 0; at < lines.length; at += 4) {
    const from = pixelOf({ q: lines[at], r: lines[at + 1] }, lens);
    const to = pixelOf({ q: lines[at + 2], r: lines[at + 3] }, lens);
    pen.moveTo(from.x, from.y + drop * lens.scale);
    // Some browsers draw no caps on a line of no length.
    pen.lineTo(to.x + 0.01, to.y + drop * lens.scale);
  }
  pen.lineCap = 'round';
  pen.strokeStyle = ink;
  pen.lineWidth = width * lens.scale;
  pen.stroke();
}
