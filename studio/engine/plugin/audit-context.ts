import { buildLevel } from '../level/build';
import { inspectLevel } from '../level/describe';
import type { LevelDocument, Witness } from '../level/document';
import { replayWitness } from '../level/replay';
import { Simulation } from '../level/simulation';
import type { AuditContext } from '../registry/audit';
import type { Registry } from '../registry/registry';
import type { Proof, ProofOptions } from '../solver/proof';
import { proveInSlices } from '../solver/prove';

type Breathe = () => Promise<void>;

export async function proveBreathing(
  level: LevelDocument,
  registry: Registry,
  breathe: Breathe,
  options?: ProofOptions,
): Promise<Proof> {
  for (const slices = proveInSlices(buildLevel(level, registry), options); ; await breathe()) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** An audit that loops for ever round a search shows progress all the while, so no host would stop it. */
const ALLOWANCE = { steps: 200_000_000, searches: 20_000 };

/** Each audit gets its own copies, so that none can change what the next one sees. */
export function auditContext(
  level: LevelDocument,
  witness: Witness,
  registry: Registry,
  breathe: Breathe,
): AuditContext {
  let [steps, searches] = [0, 0];
  async function charged<Result extends { steps: number }>(search: () => Promise<Result>): Promise<Result> {
    if (steps > ALLOWANCE.steps || ++searches > ALLOWANCE.searches)
      throw new RangeError('An audit may make 20,000 searches, of 200,000,000 engine steps in all.');
    const result = await search();
    steps += result.steps;
    return result;
  }
  return {
    level: structuredClone(level),
    witness: structuredClone(witness),
    solve: (variant, { budget, window: size } = {}) =>
      charged(() => proveBreathing(variant, registry, breathe, { budget, window: size })),
    replay: (variant, run, every) => replayWitness(new Simulation(buildLevel(variant, registry)), run, every),
    inspect: (variant, size = variant.reference) => inspectLevel(buildLevel(variant, registry), size),
  };
}
