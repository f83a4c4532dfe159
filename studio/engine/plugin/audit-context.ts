import { buildLevel, type BuiltLevel } from '../level/build';
import type { LevelDocument, Witness } from '../level/document';
import { replayWitness } from '../level/replay';
import { SimulatedRun } from '../level/run';
import { Simulation } from '../level/simulation';
import type { Audit, AuditContext, AuditResult } from '../registry/audit';
import type { Registry } from '../registry/registry';
import { breathing, type Breathe } from '../runtime/breathing';
import { proveInSlices } from '../solver/prove';
import { seekInSlices } from '../solver/quest';
import { layOut } from './lay-out';

/** An audit that loops for ever round a search shows progress all the while, so no host would stop it. */
const ALLOWANCE = { steps: 200_000_000, searches: 20_000 };

/** Gathers what has spent engine steps. A run's count goes on growing, so add them up at the end. */
export type Ledger = { readonly steps: number }[];

/** Each audit gets its own copies, so that none can change what the next one sees. */
function auditContext(
  level: LevelDocument,
  witness: Witness,
  registry: Registry,
  breathe: Breathe,
  ledger?: Ledger,
): AuditContext {
  let [steps, searches] = [0, 0];
  async function charged<Result extends { steps: number }>(slices: Generator<void, Result>): Promise<Result> {
    if (steps > ALLOWANCE.steps || ++searches > ALLOWANCE.searches)
      throw new RangeError('An audit may make 20,000 searches, of 200,000,000 engine steps in all.');
    // Most end in their first slice.
    await breathe();
    const result = await breathing(slices, breathe);
    steps += result.steps;
    ledger?.push({ steps: result.steps });
    return result;
  }
  const build = (variant: LevelDocument): BuiltLevel => buildLevel(variant, registry);
  return {
    level: structuredClone(level),
    witness: structuredClone(witness),
    solve: (variant, { budget, window: size } = {}) =>
      charged(proveInSlices(build(variant), { budget, window: size })),
    search: (variant, quest) => charged(seekInSlices(build(variant), quest)),
    replay(variant, run, every) {
      const simulation = new Simulation(build(variant));
      const replay = replayWitness(simulation, run, every);
      ledger?.push({ steps: simulation.steps });
      return replay;
    },
    simulate(variant, from) {
      const simulation = new Simulation(build(variant));
      ledger?.push(simulation);
      return new SimulatedRun(simulation, from);
    },
    inspect: (variant, size) => layOut(build(variant), size),
  };
}

/** `witness` wins `level`. To cancel it, have `breathe` throw. */
export async function runAudit(
  audit: Audit,
  level: LevelDocument,
  witness: Witness,
  registry: Registry,
  breathe: Breathe,
  ledger?: Ledger,
): Promise<AuditResult> {
  const { summary, findings, data } = await audit.run(
    auditContext(level, witness, registry, breathe, ledger),
  );
  return { summary, findings, data };
}
