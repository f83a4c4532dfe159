// Where a search may put the second pane.
import type { BuiltLevel } from '../level/build';
import type { Witness } from '../level/document';
import { allowedBy } from '../level/levers';
import type { Point } from '../maths/geometry';
import { Atlas } from './atlas';

/** Half of what a hand may do, so that the run can be watched and copied. */
export const PANE_PX_PER_TICK = 4;
/** Less than a platform's thickness and the player's height, so that the guide never sees a ride pass through one. */
const PITCH_PX = 40;
/** Sheets times the square of the level's blocks, which is what a guide costs to make. */
const MOST_WORK = 1_000_000;
const FEWEST_SHEETS = 24;

/** Where a run leaves the second pane, if it moves it. */
export const paneAfter = (run?: Witness): Point | undefined =>
  run?.inputs.findLast((input) => 'pane' in input)?.pane;

/** A grid through its start, and the places where it is flush with the first pane. None if it cannot be moved. */
export function paneAtlas({ source, blocks }: BuiltLevel, from?: Witness): Atlas | undefined {
  const { panes, reference } = source;
  if (!panes || !allowedBy(source).movePane) return undefined;
  const { first, second } = panes;
  const last = paneAfter(from) ?? second;
  const spare = { w: Math.floor(reference.w - second.w), h: Math.floor(reference.h - second.h) };
  const sheets = Math.max(FEWEST_SHEETS, MOST_WORK / blocks.length ** 2);
  const pitch = Math.max(PITCH_PX, Math.ceil(Math.sqrt(Math.abs(spare.w * spare.h) / sheets)));
  const along = (axis: 'x' | 'y', side: 'w' | 'h'): number[] => {
    const places = [0, spare[side]];
    for (const edge of [first[axis], first[axis] + first[side]]) places.push(edge, edge - second[side]);
    for (let px = second[axis] % pitch; px < spare[side]; px += pitch) places.push(px);
    const inside = places.filter((px) => px >= 0 && px <= spare[side]);
    return [...new Set([second[axis], last[axis], ...inside])].sort((a, b) => a - b);
  };
  return new Atlas(along('x', 'w'), along('y', 'h'), reference);
}
