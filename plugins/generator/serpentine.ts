// The path: along a row, up two tall steps at the wall, and back over the row below.
import type { Start } from 'playproof/plugin';
import type { Dice } from './dice';
import { clears, ledgeAfter, roomAfter, widestGap, type Ledge } from './ledge';
import type { Stage } from './stage';

const TRIES = 12;
const MARGIN = 16;
/** What a row must leave at its end, for the first step of the corner. */
const CORNER_ROOM = 40 + 60 + MARGIN;
const LOWEST = 40;

function alongRow(ledges: readonly Ledge[], stage: Stage, dice: Dice): Ledge | undefined {
  const from = ledges.at(-1)!;
  for (let tries = 0; tries < TRIES; tries++) {
    const rise = dice.roll(stage.rise);
    const gap = Math.min(dice.roll(stage.gap), 2 * Math.floor(widestGap(from, rise) / 2));
    const ledge = ledgeAfter(from, { rise, gap, w: dice.roll(stage.width) });
    const isInside = roomAfter(ledge, stage.size.w) >= CORNER_ROOM && ledge.y <= stage.size.h - LOWEST;
    if (isInside && clears(ledge, ledges)) return ledge;
  }
  return undefined;
}

/** The second step stands further back than the row's last, so that it is not in the way of the jump to the first. */
function roundCorner(from: Ledge, stage: Stage, dice: Dice): Ledge[] {
  const gap = dice.roll([26, 40]);
  const w = Math.min(dice.roll([70, 110]), roomAfter(from, stage.size.w) - gap - MARGIN);
  const up = ledgeAfter(from, { rise: dice.roll([56, 62]), gap, w });
  const back = { rise: dice.roll([66, 70]), gap: dice.roll([54, 64]), w: dice.roll([84, 120]), turn: true };
  return [up, ledgeAfter(up, back)].map((ledge) => ({ ...ledge, isCorner: true }));
}

/** The first ledge is the start. None is nearer to the top than `headroom`. */
export function laySerpentine(stage: Stage, headroom: number, dice: Dice): { start: Start; ledges: Ledge[] } {
  const [inset, up, w] = [dice.roll([20, 60]), dice.roll([44, 64]), dice.roll([110, 140])];
  const heading = dice.pick([1, -1] as const);
  const start = { x: heading === 1 ? inset : stage.size.w - inset - w, up, w };
  const ledges: Ledge[] = [
    { x: start.x, y: stage.size.h - up, w, h: 14, heading, step: { rise: 0, gap: 0 } },
  ];
  for (;;) {
    const along = alongRow(ledges, stage, dice);
    for (const ledge of along ? [along] : roundCorner(ledges.at(-1)!, stage, dice)) {
      if (ledge.y < headroom) return { start, ledges };
      ledges.push(ledge);
    }
  }
}
