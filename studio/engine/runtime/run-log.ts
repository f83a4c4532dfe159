// What was done in a live run, kept so that it can be cut back and read out as a witness.
import type { WitnessInput } from '../level/document';
import { keyNames } from '../level/keys';

/** The keys of one tick, as bits, or something done to the window. */
export type RunLog = (number | Exclude<WitnessInput, { ticks: number }>)[];

/** A resize or a pane's move is made as a tick begins, and so goes with it. Other events before that tick stay. */
export function dropTicks(log: RunLog, ticks: number): void {
  while (ticks > 0 && log.length > 0) if (typeof log.pop() === 'number') ticks--;
  const last = log.at(-1);
  if (typeof last === 'object' && ('resize' in last || 'pane' in last)) log.pop();
}

export function inputsOf(log: RunLog): WitnessInput[] {
  const inputs: WitnessInput[] = [];
  log.forEach((entry, index) => {
    if (typeof entry !== 'number') inputs.push(entry);
    else if (entry === log[index - 1]) (inputs.at(-1) as { ticks: number }).ticks++;
    else inputs.push({ ticks: 1, hold: keyNames(entry) });
  });
  return inputs;
}
