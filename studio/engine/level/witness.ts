import type { Witness, WitnessInput } from './document';

export const ticksIn = ({ inputs }: Witness): number =>
  inputs.reduce((sum, input) => sum + ('ticks' in input ? input.ticks : 0), 0);

/** Its first `ticks` ticks, without the events that follow them. The same object, if that is all of it. */
export function cutWitness(witness: Witness, ticks: number): Witness {
  const inputs: WitnessInput[] = [];
  let left = ticks;
  for (const input of witness.inputs) {
    if (left === 0) return { ...witness, inputs };
    if ('ticks' in input && input.ticks > left)
      return { ...witness, inputs: [...inputs, { ...input, ticks: left }] };
    inputs.push(input);
    left -= 'ticks' in input ? input.ticks : 0;
  }
  return witness;
}
