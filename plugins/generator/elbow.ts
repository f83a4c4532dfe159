// A square pivot, and then steps that are a floor only after a quarter turn.
import type { Segment } from 'playproof/plugin';
import type { Dice } from './dice';
import { clears, ledgeAfter, roomAfter, type Ledge } from './ledge';
import type { Stage } from './stage';

const CATCH_WIDTH = 110;
const PIVOT_RISE = 50;
/** For the pivot, the catch and two more steps, which stand on end above the path. */
export const ELBOW_HEADROOM = PIVOT_RISE + CATCH_WIDTH + 2 * (44 + 70) + 16;
/** The catch stands beyond the pivot. */
const CATCH_ROOM = 60;

/** Takes ledges off the end until the pivot fits, and adds it. */
export function addElbow(ledges: Ledge[], { size }: Stage, dice: Dice): Segment {
  const step = { rise: PIVOT_RISE, gap: dice.roll([44, 60]), pivot: true };
  const pivotAtEnd = (): Ledge => ({ ...ledgeAfter(ledges.at(-1)!, step), isCorner: true });
  const fits = (pivot: Ledge): boolean => roomAfter(pivot, size.w) >= CATCH_ROOM && clears(pivot, ledges);
  while (ledges.length > 1 && !fits(pivotAtEnd())) ledges.pop();
  ledges.push(pivotAtEnd());
  const onEnd = (): Segment['steps'][number] => ({
    rise: dice.roll([40, 64]),
    gap: dice.roll([32, 44]),
    w: dice.roll([60, 70]),
  });
  // The wall ahead becomes the floor, so the catch is never between the path and the pivot.
  return {
    designedFor: ledges.at(-1)!.heading === 1 ? 3 : 1,
    steps: [{ catch: true, w: CATCH_WIDTH }, { ...onEnd(), orb: true }, onEnd()],
  };
}
