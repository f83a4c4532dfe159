// The window sizes that `sizes` and `narrow` try.
import type { AuditContext, Size, Witness } from 'playproof/plugin';
import { openingWindow } from './levels';

const WIDTHS = [320, 400, 480, 560, 640, 760, 880, 1000, 1120, 1280, 1440, 1680, 1920];
const HEIGHTS = [240, 320, 400, 480, 560, 640, 760, 900, 1200];
const BUDGET = 60_000;

export function sizeGrid({ level, witness }: AuditContext): { widths: number[]; heights: number[] } {
  const own = [level.reference, openingWindow(level), witness.window];
  const along = (axis: keyof Size, usual: number[]): number[] =>
    [...new Set([...usual, ...own.map((size) => size[axis])])].sort((a, b) => a - b);
  return { widths: along('w', WIDTHS), heights: along('h', HEIGHTS) };
}

/** A run that keeps to one size. `like` won at a size nearby, and its keys often win here too. */
export async function runAt(
  { level, search }: AuditContext,
  size: Size,
  like: Witness,
): Promise<Witness | null> {
  return (await search(level, { window: size, previous: { ...like, window: size }, budget: BUDGET })).witness;
}
