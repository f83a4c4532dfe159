// The solver beside Reflow's, and the engine's raw speed.
import { readFileSync } from 'node:fs';
import { buildLevel } from '../studio/engine/level/build';
import type { LevelDocument } from '../studio/engine/level/document';
import { replayWitness } from '../studio/engine/level/replay';
import { Simulation } from '../studio/engine/level/simulation';
import { sizeLabel, type Size } from '../studio/engine/maths/geometry';
import type { Proof } from '../studio/engine/solver/proof';
import { proveLevel } from '../studio/engine/solver/prove';
import { builtInRegistry } from '../studio/hosts/built-in-registry';
import { median, row, sum, target, timed } from './measure';
import { loadReflowData } from './reflow-data';

const WARM_PASSES = 5;
const REPLAY_ROUNDS = 41;
const PASSES_PER_ROUND = 50;

interface Case {
  level: LevelDocument;
  window: Size;
  baselineSteps?: number;
}

function loadCases(): Case[] {
  const data = loadReflowData();
  if (data)
    return data.baseline.map(({ id, window, ticks }) => {
      const level = data.levels.find((candidate) => candidate.id === id);
      if (!level) throw new Error(`The baseline names "${id}", which is not among the specs.`);
      return { level, window, baselineSteps: ticks };
    });
  console.log('No outside data was found (set PLAYPROOF_DATA): measuring levels/, with no baseline.\n');
  const read = <Value>(file: string): Value => JSON.parse(readFileSync(`levels/${file}`, 'utf8'));
  const levels = read<{ documents: string[] }>('pack.json').documents.map(read<LevelDocument>);
  return levels.map((level) => ({ level, window: level.reference }));
}

const proveAll = (cases: Case[]): { result: Proof; cpuMs: number }[] =>
  cases.map(({ level, window }) =>
    timed(() => proveLevel(buildLevel({ ...level, witness: undefined }, builtInRegistry), { window })),
  );

/** Ticks a second, for each round. */
function replaySpeeds(cases: Case[], proofs: Proof[]): number[] {
  const runs = proofs.flatMap(({ witness }, index) =>
    witness ? { witness, simulation: new Simulation(buildLevel(cases[index].level, builtInRegistry)) } : [],
  );
  const playRound = (): number => {
    let played = 0;
    for (let pass = 0; pass < PASSES_PER_ROUND; pass++)
      for (const { simulation, witness } of runs) played += replayWitness(simulation, witness).ticks;
    return played;
  };
  return Array.from({ length: REPLAY_ROUNDS }, () => timed(playRound)).map(
    ({ result: ticks, cpuMs }) => (ticks / cpuMs) * 1000,
  );
}

const count = (value?: number): string => value?.toLocaleString('en') ?? '-';

function benchLevels(): void {
  const cases = loadCases();
  const first = proveAll(cases);
  const later = Array.from({ length: WARM_PASSES }, () => proveAll(cases));
  const proofs = first.map(({ result }) => result);
  const firstMs = first.map(({ cpuMs }) => cpuMs);
  const warmMs = cases.map((_, index) => median(later.map((pass) => pass[index].cpuMs)));
  const speeds = replaySpeeds(cases, proofs);
  const millions = (ticks: number): string => (ticks / 1e6).toFixed(1);

  row('level', 'window', 'verdict', 'steps', 'baseline', 'first ms', 'warm ms');
  cases.forEach(({ level, window, baselineSteps }, index) => {
    const { verdict, steps } = proofs[index];
    const times = [firstMs[index], warmMs[index]].map((ms) => ms.toFixed(1));
    row(level.id, sizeLabel(window), verdict, count(steps), count(baselineSteps), ...times);
  });
  const steps = sum(proofs.map((proof) => proof.steps));
  const baseline = sum(cases.map(({ baselineSteps }) => baselineSteps ?? 0)) || undefined;
  row('total', '', '', count(steps), count(baseline), sum(firstMs).toFixed(0), sum(warmMs).toFixed(0));

  const accepted = proofs.filter((proof) => proof.verdict === 'accepted').length;
  console.log();
  target(accepted === cases.length, `${accepted} of ${cases.length} accepted`);
  if (baseline)
    target(
      steps * 30 <= baseline,
      `1/${Math.floor(baseline / steps)} of the baseline's steps (at most 1/30)`,
    );
  target(
    median(speeds) >= 5e6,
    `replay at ${millions(median(speeds))} million ticks a second in the median round (at least 5); ` +
      `rounds from ${millions(Math.min(...speeds))} to ${millions(Math.max(...speeds))}`,
  );
  target(
    median(firstMs) < 50,
    `median proof ${median(firstMs).toFixed(1)} ms in the first pass, ${median(warmMs).toFixed(1)} ms warm (under 50); ` +
      `slowest ${Math.max(...warmMs).toFixed(0)} ms warm`,
  );
  if (accepted < cases.length) process.exitCode = 1;
}

benchLevels();
