import type { BuiltLevel } from '../level/build';
import type { Witness } from '../level/document';
import { openingWindow } from '../level/levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../level/physics';
import { sameSize, type Size } from '../maths/geometry';
import { Atlas } from './atlas';

const WIDTHS = [320, 400, 480, 560, 640, 700, 760, 820, 880, 940, 1000, 1080, 1180, 1360, 1600, 1920];
const HEIGHTS = [240, 320, 380, 420, 440, 480, 500, 540, 560, 620, 700, 800, 1000, 1200];
/** A mechanic's own sizes beyond this many, on either axis, are left out: the candidates are a product. */
const MOST_SUGGESTED = 16;

/** Sheets times the square of the level's blocks, which is what a guide costs to make. */
const MOST_ATLAS_WORK = 400_000;

/** The widths and the heights worth trying. Only one in `stride` of the usual ones is taken. */
function candidates(
  level: BuiltLevel,
  stride = 1,
  also = level.source.reference,
): [widths: number[], heights: number[]] {
  const { reference } = level.source;
  const opening = openingWindow(level.source);
  const wishes = level.blocks.flatMap(({ uses }) =>
    uses.flatMap(({ mechanic, params }) => mechanic.sizesToTry?.(params) ?? []),
  );
  const along = (axis: keyof Size, usual: number[], suggested: number[]): number[] =>
    [
      ...new Set([
        reference[axis],
        opening[axis],
        also[axis],
        ...[...new Set(suggested)].slice(0, MOST_SUGGESTED),
        ...usual.filter((_, at) => (usual.length - 1 - at) % stride === 0 || at === 0),
      ]),
    ].filter((px) => px >= SMALLEST_WINDOW[axis] && px <= LARGEST_WINDOW[axis]);
  const widths = along(
    'w',
    WIDTHS,
    wishes.flatMap((each) => each.widths ?? []),
  );
  const heights = along(
    'h',
    HEIGHTS,
    wishes.flatMap((each) => each.heights ?? []),
  );
  return [widths, heights];
}

/** The sizes between which a run that drags the window moves. One that goes on `from` another may start in mid-drag. */
export function dragAtlas(level: BuiltLevel, from?: Witness): Atlas {
  const last = from?.inputs.findLast((input) => 'resize' in input)?.resize ?? from?.window;
  const work = WIDTHS.length * HEIGHTS.length * level.blocks.length ** 2;
  const [widths, heights] = candidates(level, Math.ceil(Math.sqrt(work / MOST_ATLAS_WORK)) || 1, last);
  return new Atlas(
    widths.sort((a, b) => a - b),
    heights.sort((a, b) => a - b),
  );
}

/** The sizes other than the reference that the solver may try, nearest to the reference first. */
export function otherWindows(level: BuiltLevel): Size[] {
  const { reference } = level.source;
  const [widths, heights] = candidates(level);
  const distance = ({ w, h }: Size): number => Math.abs(w - reference.w) + Math.abs(h - reference.h);
  return widths
    .flatMap((w) => heights.map((h) => ({ w, h })))
    .filter((size) => !sameSize(size, reference))
    .sort((a, b) => distance(a) - distance(b));
}
