// A player who can resize the window does so until a jump looks easy.
import type { Size } from 'playproof/plugin';
import { beat, type Beat } from '../timeline';

const SMALLEST: Size = { w: 320, h: 240 };
const LARGEST: Size = { w: 1920, h: 1200 };
const DRAG_PX = 8;

export const sizesNear = ({ w, h }: Size): Size[] =>
  [60, -60, 120, -120]
    .flatMap((by) => [
      { w: w + by, h },
      { w, h: h + by },
    ])
    .filter((size) =>
      (['w', 'h'] as const).every((axis) => size[axis] >= SMALLEST[axis] && size[axis] <= LARGEST[axis]),
    );

/** With no key held. */
export function dragBeats(from: Size, to: Size): Beat[] {
  const ticks = Math.ceil(Math.max(Math.abs(to.w - from.w), Math.abs(to.h - from.h)) / DRAG_PX);
  const along = (axis: keyof Size, tick: number): number =>
    from[axis] + Math.sign(to[axis] - from[axis]) * Math.min(Math.abs(to[axis] - from[axis]), DRAG_PX * tick);
  return Array.from({ length: ticks }, (_, at) =>
    beat([], [{ resize: { w: along('w', at + 1), h: along('h', at + 1) } }]),
  );
}
