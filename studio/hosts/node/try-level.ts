// All the engine's work on a valid level: its proof, the audits that it must pass, and its repairs.
import { quote } from '../../engine/document/problem';
import { error, type Finding } from '../../engine/finding';
import { buildLevel, type BuiltLevel } from '../../engine/level/build';
import { captureScene } from '../../engine/level/capture';
import type { LevelDocument, Witness } from '../../engine/level/document';
import { Simulation } from '../../engine/level/simulation';
import { runAudit, type Ledger } from '../../engine/plugin/audit-context';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import { repairInSlices, type Repair } from '../../engine/repair/repair';
import type { Proof, ProofOptions } from '../../engine/solver/proof';
import { proveInSlices } from '../../engine/solver/prove';
import type { Kit } from './kit';

export interface LevelTerms extends Pick<ProofOptions, 'budget' | 'window'> {
  /** From the cache, and so not yet trusted. */
  remembered?: Witness;
  /** The keys of those that it must pass. */
  audits?: readonly string[];
  /** Those among them that its pack requires, if publishing requires others. */
  packAudits?: readonly string[];
  /** Looks for repairs, if the solver does not accept it. */
  fixes?: boolean;
}

interface Tried {
  /** Its steps are those of all the work. */
  proof: Proof;
  cached?: true;
  repairs?: Repair[];
}

/** The solver never draws, yet a level cannot be played if a plugin's `look` fails. */
function tryLooks(built: BuiltLevel): void {
  const simulation = new Simulation(built);
  simulation.spawn(built.source.reference, 'light');
  captureScene(simulation);
}

/** A remembered run is replayed as a stored one would be. It is never mended: that could win where a search does not. */
function prove(kit: Kit, level: LevelDocument, terms: LevelTerms, ledger: Ledger): Tried {
  const { remembered, budget, window } = terms;
  function attempt(variant: LevelDocument, options: ProofOptions): Proof {
    const proof = kit.finish(proveInSlices(buildLevel(variant, kit.mechanics), options));
    ledger.push(proof);
    return proof;
  }
  if (remembered && !(window && remembered.inputs.some((input) => 'resize' in input))) {
    const proof = attempt({ ...level, witness: remembered }, { budget: 1, window });
    if (proof.witness === remembered) return { proof, cached: true };
  }
  return { proof: attempt(level, { budget, window }) };
}

const asError =
  (key: string, { packAudits = [key] }: LevelTerms) =>
  ({ code, pointer, cause, fix }: Finding): Finding =>
    error(
      code,
      pointer,
      cause,
      `${fix} ${packAudits.includes(key) ? 'The pack' : 'Publishing'} requires the audit ${quote(key)}.`,
    );

export async function tryLevel(kit: Kit, level: LevelDocument, terms: LevelTerms): Promise<Tried> {
  const { mechanics, breathe } = kit;
  const ledger: Ledger = [];
  const { proof, cached } = prove(kit, level, terms, ledger);
  const { witness } = proof;
  if (witness && pluginsUsedBy(level).length > 0) tryLooks(buildLevel(level, mechanics));
  const failures: Finding[] = [];
  for (const key of witness ? (terms.audits ?? []) : []) {
    const { findings } = await runAudit(
      mechanics.audits.get(key)!,
      level,
      witness!,
      mechanics,
      breathe,
      ledger,
    );
    failures.push(...findings.map(asError(key, terms)));
  }
  const repairs = terms.fixes && !witness ? kit.finish(repairInSlices(level, mechanics, ledger)) : undefined;
  return {
    proof: {
      ...proof,
      verdict: failures.length > 0 ? 'rejected' : proof.verdict,
      findings: [...proof.findings, ...failures],
      steps: ledger.reduce((sum, { steps }) => sum + steps, 0),
    },
    cached,
    repairs,
  };
}
