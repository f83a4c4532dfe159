// An action of the search: the keys to hold, and at most one lever.
import type { Witness, WitnessInput } from '../level/document';
import { keyBits, keyNames } from '../level/keys';
import { DRAG_PX_PER_TICK, otherScheme } from '../level/levers';
import { paneToward } from '../level/panes';
import { clamp, type Point, type Size } from '../maths/geometry';
import type { Atlas } from './atlas';
import { PANE_PX_PER_TICK, paneAfter } from './pane-places';

export const KEY_BITS = 7;
/** These three are done first. */
export const FLIP_SCHEME = 8;
export const TURN_ONE = 16;
export const TURN_THREE = 32;
/** The window, or the second pane, moves to the next sheet while the keys are held. The two bits above this one say which way. */
export const DRAG = 64;

export const dragging = (direction: number): number => DRAG | (direction << 7);
export const directionOf = (action: number): number => action >> 7;

/** One tick's move of a hand. */
export function toward(size: Size, end: Size): Size {
  const move = (from: number, to: number): number =>
    clamp(to, from - DRAG_PX_PER_TICK, from + DRAG_PX_PER_TICK);
  return { w: move(size.w, end.w), h: move(size.h, end.h) };
}

/** `start`, whose scheme is given, and then each action for its ticks. */
export function witnessOf(
  start: Witness,
  line: readonly [action: number, ticks: number][],
  atlas: Atlas,
  paneStart?: Point,
): Witness {
  const inputs: WitnessInput[] = start.inputs.map((input) => ({ ...input }));
  let { window: size, scheme = 'dark' } = start;
  let pane = atlas.desk && (paneAfter(start) ?? paneStart);
  for (const input of inputs) {
    if ('resize' in input) size = input.resize;
    else if ('scheme' in input) scheme = input.scheme;
  }
  const press = (keys: number, ticks: number): void => {
    const last = inputs.at(-1);
    if (last && 'hold' in last && keyBits(last.hold) === keys) last.ticks += ticks;
    else inputs.push({ ticks, hold: keyNames(keys) });
  };
  for (const [action, ticks] of line) {
    if (action & FLIP_SCHEME) inputs.push({ scheme: (scheme = otherScheme(scheme)) });
    if (action & (TURN_ONE | TURN_THREE)) inputs.push({ turn: action & TURN_ONE ? 1 : 3 });
    if (!(action & DRAG)) {
      press(action & KEY_BITS, ticks);
      continue;
    }
    const end = atlas.sheets[atlas.neighbour(atlas.sheetOf({ ...size, pane }), directionOf(action))];
    for (let tick = 0; tick < ticks; tick++) {
      if (pane) inputs.push({ pane: (pane = paneToward(pane, end.pane!, PANE_PX_PER_TICK)) });
      else inputs.push({ resize: (size = toward(size, end)) });
      press(action & KEY_BITS, 1);
    }
  }
  return { window: { w: start.window.w, h: start.window.h }, scheme: start.scheme, inputs };
}
