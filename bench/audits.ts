// `demands` and `necessity`, beside what Reflow reports of its own levels. docs/performance.md gives the method.
import { buildLevel } from '../studio/engine/level/build';
import type { LevelDocument, Witness } from '../studio/engine/level/document';
import { replayWitness } from '../studio/engine/level/replay';
import { Simulation } from '../studio/engine/level/simulation';
import { runAudit } from '../studio/engine/plugin/audit-context';
import { proveLevel } from '../studio/engine/solver/prove';
import { auditingRegistry } from '../studio/hosts/built-in-audits';
import { costOf, median, row, target } from './measure';
import { loadCases } from './level-cases';
import { loadReflowData } from './reflow-data';

/** Reflow's claim: only these can be finished at 880×520 with no turn. */
const OPEN_AT_LAUNCH = 'seuil marche enjambee navette lucarne descente collecte detour couloir'.split(' ');

async function ask<Data>(key: string, level: LevelDocument): Promise<Data> {
  const { witness } = proveLevel(buildLevel(level, auditingRegistry));
  const { data } = await runAudit(
    auditingRegistry.audits.get(key)!,
    level,
    witness!,
    auditingRegistry,
    async () => {},
  );
  return data as Data;
}

const refutes = (level: LevelDocument, witness: Witness): boolean =>
  witness.inputs.every((input) => !('turn' in input || 'resize' in input)) &&
  replayWitness(new Simulation(buildLevel(level, auditingRegistry)), witness).outcome === 'won';

async function compare(levels: LevelDocument[]): Promise<void> {
  const tally = { agreed: 0, refuted: 0, missed: 0 };
  function note(level: LevelDocument, claim: string, isClaimed: boolean, witness: Witness | null): void {
    if (isClaimed === (witness !== null)) return void tally.agreed++;
    const isRefuted = witness !== null && refutes(level, witness);
    tally[isRefuted ? 'refuted' : 'missed']++;
    console.log(
      `${level.id} ${isRefuted ? `can be finished ${claim}: ${JSON.stringify(witness)}` : `was not shown to finish ${claim}`}`,
    );
  }
  for (const level of levels) {
    const { witness } = await ask<{ witness: Witness | null }>('demands', level);
    note(level, 'as it opens', OPEN_AT_LAUNCH.includes(level.id), witness);
    if (!level.levers?.includes('turn')) continue;
    const { needs } = await ask<{ needs: { name: string; bypass: Witness | null }[] }>('necessity', level);
    note(level, 'with no turn', false, needs.find(({ name }) => name === 'turn')!.bypass);
  }
  target(
    tally.missed === 0,
    `of Reflow's claims, the audits agree with ${tally.agreed}, refute ${tally.refuted} with a witness, and miss ${tally.missed}`,
  );
  if (tally.missed > 0) process.exitCode = 1;
}

const levels = loadCases().map(({ level }) => level);
row('audit', 'median ms', 'slowest ms');
for (const key of auditingRegistry.audits.keys()) {
  const times: number[] = [];
  // One level in five: `sizes` and `traps` take seconds on each.
  for (const level of levels.filter((_, at) => at % 5 === 0))
    times.push((await costOf(() => ask(key, level))).cpuMs);
  row(key, median(times).toFixed(0), Math.max(...times).toFixed(0));
}
console.log();
if (loadReflowData()) await compare(levels);
