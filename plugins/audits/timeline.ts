// A run as a list of its ticks, which is easier to cut and shift than a witness.
import type { HeldKey, Run, Witness, WitnessInput } from 'playproof/plugin';

export interface Beat {
  /** What is done to the window just before it. */
  events: readonly WitnessInput[];
  hold: HeldKey[];
}

export const MS_PER_TICK = 1000 / 120;
const NO_EVENTS: readonly WitnessInput[] = [];

export const beat = (hold: HeldKey[], events = NO_EVENTS): Beat => ({ events, hold });

export const jumps = (each: Beat | undefined): boolean => each?.hold.includes('jump') ?? false;

export function beatsOf({ inputs }: Witness): Beat[] {
  const beats: Beat[] = [];
  let events: WitnessInput[] = [];
  for (const input of inputs) {
    if (!('ticks' in input)) events.push(input);
    else
      for (let tick = 0; tick < input.ticks; tick++) {
        beats.push(beat(input.hold, events.length > 0 ? events : NO_EVENTS));
        events = events.length > 0 ? [] : events;
      }
  }
  return beats;
}

/** In the window and the scheme in which `like` starts. */
export function witnessOf(like: Witness, beats: readonly Beat[]): Witness {
  const inputs: WitnessInput[] = [];
  let held: HeldKey[] | undefined;
  for (const { events, hold } of beats) {
    inputs.push(...events);
    const last = inputs.at(-1);
    if (last && 'ticks' in last && (held === hold || String(held) === String(hold))) last.ticks++;
    else inputs.push({ ticks: 1, hold: [...hold] });
    held = hold;
  }
  return { ...like, inputs };
}

export function playBeat(run: Run, { events, hold }: Beat): void {
  for (let at = 0; at < events.length; at++) run.play(events[at]);
  run.play({ ticks: 1, hold });
}

export const atSpawn = (witness: Witness): Witness => ({ ...witness, inputs: [] });

/** The pointers of all that a run lands on. */
export function stoodOn(run: Run, witness: Witness): Set<string | undefined> {
  const supports = new Set<string | undefined>();
  for (const each of beatsOf(witness)) {
    playBeat(run, each);
    if (run.grounded || run.rebound) supports.add(run.rebound ?? run.support);
  }
  return supports;
}
