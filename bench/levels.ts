// The solver beside Reflow's, and the engine's raw speed.
import { buildLevel } from '../studio/engine/level/build';
import { replayWitness } from '../studio/engine/level/replay';
import { Simulation } from '../studio/engine/level/simulation';
import { sizeLabel } from '../studio/engine/maths/geometry';
import type { Proof } from '../studio/engine/solver/proof';
import { proveLevel } from '../studio/engine/solver/prove';
import { builtInRegistry } from '../studio/hosts/built-in-registry';
import { loadCases, type Case } from './level-cases';
import { median, row, sum, target, timed } from './measure';
import { plainBeam } from './plain-beam';

const WARM_PASSES = 5;
const REPLAY_ROUNDS = 41;
const PASSES_PER_ROUND = 50;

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
  const beams = cases.map(({ level, window, scheme }) =>
    timed(() => plainBeam(buildLevel(level, builtInRegistry), window, scheme)),
  );
  const first = proveAll(cases);
  const later = Array.from({ length: WARM_PASSES }, () => proveAll(cases));
  const proofs = first.map(({ result }) => result);
  const firstMs = first.map(({ cpuMs }) => cpuMs);
  const warmMs = cases.map((_, index) => median(later.map((pass) => pass[index].cpuMs)));
  const speeds = replaySpeeds(cases, proofs);
  const millions = (ticks: number): string => (ticks / 1e6).toFixed(1);

  row('level', 'window', 'verdict', 'steps', 'first ms', 'warm ms', 'beam steps', 'baseline', 'beam ms');
  cases.forEach(({ level, window, baselineSteps }, index) => {
    const { verdict, steps } = proofs[index];
    const { result, cpuMs } = beams[index];
    const times = [firstMs[index], warmMs[index]].map((ms) => ms.toFixed(1));
    row(
      level.id,
      sizeLabel(window),
      verdict,
      count(steps),
      ...times,
      count(result.steps),
      count(baselineSteps),
      result.isSolved ? cpuMs.toFixed(0) : 'unsolved',
    );
  });
  const steps = sum(proofs.map((proof) => proof.steps));
  const baseline = sum(cases.map(({ baselineSteps }) => baselineSteps ?? 0)) || undefined;
  const [beamSteps, beamMs] = [
    sum(beams.map(({ result }) => result.steps)),
    sum(beams.map(({ cpuMs }) => cpuMs)),
  ];
  row(
    'total',
    '',
    '',
    count(steps),
    sum(firstMs).toFixed(0),
    sum(warmMs).toFixed(0),
    count(beamSteps),
    count(baseline),
    beamMs.toFixed(0),
  );

  const accepted = proofs.filter((proof) => proof.verdict === 'accepted').length;
  console.log();
  target(
    accepted === cases.length,
    `${accepted} of ${cases.length} accepted; the plain beam solves ${beams.filter(({ result }) => result.isSolved).length}`,
  );
  if (baseline) {
    const drift = Math.max(
      ...cases.map(({ baselineSteps }, index) => Math.abs(beams[index].result.steps / baselineSteps! - 1)),
    );
    target(
      drift <= 0.1,
      `the plain beam's steps are within ${(100 * drift).toFixed(1)}% of the baseline's on every level (at most 10%)`,
    );
    target(
      steps * 200 <= baseline,
      `1/${Math.floor(baseline / steps)} of the baseline's steps (at most 1/200)`,
    );
  }
  target(
    beamMs >= 100 * sum(firstMs),
    `${Math.floor(beamMs / sum(firstMs))} times faster than the plain beam in the first pass, and ${Math.floor(beamMs / sum(warmMs))} times once warm (at least 100)`,
  );
  target(
    median(warmMs) < 5 && Math.max(...warmMs) < 250,
    `once warm, the median proof takes ${median(warmMs).toFixed(1)} ms (under 5), and the slowest ${Math.max(...warmMs).toFixed(0)} ms (under 250)`,
  );
  target(
    median(speeds) >= 5e6,
    `replay at ${millions(median(speeds))} million ticks a second in the median round (at least 5); ` +
      `rounds from ${millions(Math.min(...speeds))} to ${millions(Math.max(...speeds))}`,
  );
  if (accepted < cases.length) process.exitCode = 1;
}

benchLevels();
