import type { Size } from '../../../engine/maths/geometry';
import type { Mood } from '../model-pool';
import { DOOR, EMPTY_PIP, FULL_PIP, MOTE, OPEN_DOOR, SHUT_DOOR } from '../models/goal-models';
import { noise } from '../models/noise';
import type { Moment, Place } from './moment';

const PIPS_IN_ROW = 6;
const MOST_PIPS = 18;
const MOTES = 6;
/** Behind the player's nose, so that it walks in front of the door. */
const SET_BACK = 18;

/** A socket for each thing to collect, filled once it is held. With too many, each stands for a share. */
function arrangeTally({ pool, snapshot: { wanted, wantedAtStart } }: Moment, door: Place): void {
  const pips = Math.min(MOST_PIPS, wantedAtStart);
  const full = Math.floor(((wantedAtStart - wanted) * pips) / wantedAtStart);
  for (let pip = 0; pip < pips; pip++) {
    const row = Math.floor(pip / PIPS_IN_ROW);
    const inRow = Math.min(PIPS_IN_ROW, pips - row * PIPS_IN_ROW);
    const x = DOOR.w / 2 + ((pip % PIPS_IN_ROW) - (inRow - 1) / 2) * 10;
    pool.put(pip < full ? FULL_PIP : EMPTY_PIP, door.fork().move(x, 10 + row * 10, -4));
  }
}

export function arrangeGoal(moment: Moment, corner: Place, { w, h }: Size, mood: Mood): void {
  const { pool, snapshot, clock } = moment;
  const door = corner
    .fork()
    .move(0, 0, -SET_BACK)
    .resize(w / DOOR.w, h / DOOR.h, 1);
  const isOpen = snapshot.wanted === 0;
  pool.put(isOpen ? OPEN_DOOR : SHUT_DOOR, door, mood);
  for (let mote = 0; isOpen && mote < MOTES; mote++) {
    const age = (clock * 0.35 + (mote + 0.5) / MOTES) % 1;
    const place = door.fork().move(noise(mote) * 42 - 8, age * 44 - 28, 6);
    pool.put(MOTE, place.resize(0.05 + Math.sin(age * Math.PI) * 1.4));
  }
  arrangeTally(moment, door);
}
