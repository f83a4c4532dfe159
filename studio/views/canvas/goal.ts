import type { Size } from '../../engine/maths/geometry';
import type { Moment } from './moment';
import { box, faded, fill, halo, noise, oval, stroke, trace, verticalBlend } from './pen';

const MOST_PIPS = 6;

/** A socket for each thing to collect, filled once it is held; figures when there are too many. */
function paintTally({ pen, palette, snapshot }: Moment): void {
  const { wanted, wantedAtStart: all } = snapshot;
  const held = all - wanted;
  if (all > MOST_PIPS) {
    pen.font = '700 11px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.fillStyle = palette.line;
    pen.fillText(`${held} / ${all}`, 13, -6);
    return;
  }
  for (let pip = 0; pip < all; pip++) {
    oval(pen, 13 + (pip - (all - 1) / 2) * 10, -9, 3.4);
    fill(pen, palette.prize + (pip < held ? '' : '22'));
    stroke(pen, palette.goal.frame, 1.2);
  }
}

/** An arched door: barred and padlocked while anything is wanted, then full of light. */
export function paintGoal(moment: Moment, size: Size): void {
  const { pen, palette, clock, snapshot } = moment;
  const { frame, shut, open, light } = palette.goal;
  const isOpen = snapshot.wanted === 0;
  pen.scale(size.w / 26, size.h / 34);
  if (isOpen) faded(pen, 0.85 + Math.sin(clock * 2.4) * 0.15, () => halo(pen, 13, 18, 52, open));
  fill(box(pen, 0, 0, 26, 34, [13, 13, 0, 0]), frame);
  box(pen, 3.5, 3.5, 19, 30.5, [10, 10, 0, 0]);
  fill(pen, isOpen ? verticalBlend(pen, 4, 32, [open, light]) : shut);
  if (isOpen) {
    fill(box(pen, 8, 12, 10, 22, [5, 5, 0, 0]), '#ffffffbb');
    for (let mote = 0; mote < 6; mote++) {
      const age = (clock * 0.35 + mote / 6) % 1;
      fill(oval(pen, noise(mote) * 42 - 8, 28 - age * 44, Math.sin(age * Math.PI) * 1.4), open);
    }
  } else {
    for (const x of [8, 13, 18]) stroke(trace(pen, [x, 4, x, 33]), frame + '66', 1.3);
    stroke(box(pen, 10, 13, 6, 10, 3), palette.prize, 1.7);
    fill(box(pen, 8, 18, 10, 8, 2), palette.prize);
    fill(oval(pen, 13, 22, 1.1, 1.8), palette.player.ink);
  }
  fill(trace(pen, [9.5, -2, 16.5, -2, 15, 5, 11, 5]), isOpen ? open : frame);
  for (const x of [-1.5, 22]) fill(box(pen, x, 30, 5.5, 4, 1), frame);
  paintTally(moment);
}
