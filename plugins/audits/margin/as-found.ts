// A leg as the solver played it, with each press moved in turn.
import type { Run } from 'playproof/plugin';
import { beat, jumps, type Beat } from '../timeline';
import { tryLeg, type Leg } from './legs';
import { AMPLE, windowOf, type Play } from './play';

const holding = (each: Beat, isHeld: boolean): Beat =>
  beat([...each.hold.filter((key) => key !== 'jump'), ...(isHeld ? (['jump'] as const) : [])], each.events);

/** The press from `start` to `end` is moved by `by` ticks, or left out. */
function survives(run: Run, leg: Leg, start: number, end: number, by?: number): boolean {
  const { beats } = leg;
  const last = beat(beats.at(-1)!.hold);
  leg.restart();
  const beatAt = (tick: number): Beat => {
    const each = beats[tick] ?? last;
    if (by !== undefined && tick >= start + by && tick < end + by) return holding(each, true);
    return tick >= start && tick < end ? holding(each, false) : each;
  };
  return tryLeg(run, leg, beatAt, beats.length) > 0;
}

export function asFound(run: Run, leg: Leg): Play {
  const { beats } = leg;
  let hardest: Play = { beats };
  for (let tick = 0; tick < beats.length; tick++) {
    if (!jumps(beats[tick]) || (tick === 0 ? leg.wasJumping : jumps(beats[tick - 1]))) continue;
    const released = beats.findIndex((each, at) => at > tick && !jumps(each));
    const end = released < 0 ? Infinity : released;
    if (survives(run, leg, tick, end)) continue;
    let [early, late] = [0, 0];
    // Both sides grow in turn, or an ample window would seem to end at the press.
    for (let [mayEarly, mayLate] = [true, true]; (mayEarly || mayLate) && early + late < AMPLE - 1;) {
      if (mayLate && (late <= early || !mayEarly)) {
        mayLate = survives(run, leg, tick, end, late + 1);
        if (mayLate) late++;
      } else {
        mayEarly = early < tick && survives(run, leg, tick, end, -early - 1);
        if (mayEarly) early++;
      }
    }
    const play = { beats, press: { tick, early, late } };
    if (windowOf(play) < windowOf(hardest)) hardest = play;
  }
  return hardest;
}
