// How much sooner `playproof check` ends with two workers than with one, on a large pack.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateLevel } from '../studio/hosts/generator';
import type { CheckResult } from '../studio/hosts/node/check';
import { row, sum, target } from './measure';

const LEVELS = 3000;
const TIERS = [9, 10, 11, 12];
/** A proof alone takes a few milliseconds. These bring the work to about a minute, beside which start-up is small. */
const REQUIRED = ['demands', 'slow'];
const LEAST_GAIN = 1.7;

/** From the start of the command to its end, as a user waits for it. */
function check(path: string, jobs: number): { seconds: number; results: CheckResult[] } {
  const args = ['bin/playproof.js', 'check', path, '--json', '--no-cache', '--jobs', String(jobs)];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - start) / 1000;
  if (stderr) throw new Error(stderr);
  return { seconds, results: JSON.parse(stdout).results };
}

const withoutTimes = (results: CheckResult[]): string =>
  JSON.stringify(results.map((result) => ({ ...result, stats: result.stats.steps })));

const folder = mkdtempSync(join(tmpdir(), 'playproof-pool-'));
try {
  writeFileSync(join(folder, 'pack.json'), JSON.stringify({ kind: 'pack', version: 1, require: REQUIRED }));
  // Has the command built, if it is stale.
  check(folder, 1);
  for (let seed = 0; seed < LEVELS; seed++)
    writeFileSync(
      join(folder, `${seed}.json`),
      JSON.stringify(generateLevel(seed, TIERS[seed % TIERS.length])),
    );

  console.log(
    `${LEVELS} generated levels that must pass ${REQUIRED.join(' and ')}, on ${availableParallelism()} cores\n`,
  );
  row('jobs', 'wall s', 'proof CPU s', 'steps');
  const [one, two] = [1, 2].map((jobs) => {
    const run = check(folder, jobs);
    const cpu = sum(run.results.map(({ stats }) => stats.cpuMs)) / 1000;
    const steps = sum(run.results.map(({ stats }) => stats.steps));
    row(String(jobs), run.seconds.toFixed(2), cpu.toFixed(2), steps.toLocaleString('en'));
    return run;
  });
  const gain = one.seconds / two.seconds;
  console.log();
  target(gain >= LEAST_GAIN, `two workers give at least ${LEAST_GAIN} times one: ${gain.toFixed(2)}`);
  const isSame = withoutTimes(one.results) === withoutTimes(two.results);
  target(isSame, 'both give the same results');
  if (!isSame) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
