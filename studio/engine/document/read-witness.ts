import type { Witness } from '../level/document';
import { witnessSchema } from '../registry/witness-schema';
import type { Problem } from './problem';
import type { Source } from './source';
import { createValidator, problemsIn, witnessFaults } from './validate';

const validate = createValidator(witnessSchema);

/** Whether a level's levers allow the run is for the replay to say. */
export function readWitness(source: Source): { witness?: Witness; problems: Problem[] } {
  if (!source.isWhole) return { problems: source.problems };
  const witness = source.value as Witness;
  const faults = validate(witness);
  const problems = problemsIn(source, faults.length > 0 ? faults : witnessFaults(witness, ''));
  return problems.length > 0 ? { problems } : { witness, problems };
}
