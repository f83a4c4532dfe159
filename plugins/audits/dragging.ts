// Runs that drag the window, reshaped.
import type { Size, Witness } from 'playproof/plugin';
import { distance } from './levels';
import { beat, beatsOf, type Beat } from './timeline';

const PX_PER_TICK = 8;

const toward = (from: number, to: number): number =>
  from + Math.max(-PX_PER_TICK, Math.min(PX_PER_TICK, to - from));

/** Drags the window while standing still. */
export function dragBetween(from: Size, to: Size): Beat[] {
  const beats: Beat[] = [];
  for (let size = from; distance(size, to) > 0;) {
    size = { w: toward(size.w, to.w), h: toward(size.h, to.h) };
    beats.push(beat([], [{ resize: size }]));
  }
  return beats;
}

/** The sizes at which a run leaves the window alone. */
export function restingSizes(witness: Witness): Size[] {
  const sizes = beatsOf(witness).map(({ events }) => events.find((each) => 'resize' in each)?.resize);
  return [witness.window, ...sizes.flatMap((size, tick) => (size && !sizes[tick + 1] ? size : []))];
}

/** The same keys, in a window that stops at a width. */
export function narrowed(witness: Witness, widest: number): Witness {
  const held = ({ w, h }: Size): Size => ({ w: Math.min(w, widest), h });
  return {
    ...witness,
    window: held(witness.window),
    inputs: witness.inputs.map((input) => ('resize' in input ? { resize: held(input.resize) } : input)),
  };
}
