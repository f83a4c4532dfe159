// What an edit costs, how a proof grows with its level, and the most memory that one takes.
import { buildLevel } from '../studio/engine/level/build';
import type { LevelDocument, Step } from '../studio/engine/level/document';
import type { Proof, ProofOptions } from '../studio/engine/solver/proof';
import { proveLevel } from '../studio/engine/solver/prove';
import { builtInRegistry } from '../studio/hosts/built-in-registry';
import { loadCases } from './level-cases';
import { longLevel } from './long-level';
import { median, target, timed } from './measure';

const NUDGE_PX = 5;
const ROUNDS = 15;
const MOST_MEGABYTES = 256;

const prove = (level: LevelDocument, options?: ProofOptions): Proof =>
  proveLevel(buildLevel(level, builtInRegistry), options);

const stepsOf = ({ steps = [], segments }: LevelDocument): Step[] =>
  segments?.flatMap((each) => each.steps) ?? steps;

/** Each step, moved each of four ways. */
const nudgesOf = (level: LevelDocument): LevelDocument[] =>
  stepsOf(level).flatMap((step, at) =>
    (step.catch ? [] : (['gap', 'rise'] as const)).flatMap((key) =>
      [NUDGE_PX, -NUDGE_PX].map((by) => {
        const nudged = structuredClone(level);
        stepsOf(nudged)[at][key] = (step[key] ?? (key === 'gap' ? 60 : 0)) + by;
        return nudged;
      }),
    ),
  );

function benchNudges(): void {
  const edits = loadCases().flatMap(({ level, window }) => {
    const previous = prove(level, { window }).witness ?? undefined;
    return nudgesOf(level).map((nudged) => () => prove(nudged, { window, previous }));
  });
  for (const edit of edits) edit();
  const searched = edits.map((edit) => timed(edit)).filter(({ result }) => result.steps > 0);
  const times = searched.map(({ cpuMs }) => cpuMs).sort((a, b) => a - b);
  const reused = searched.filter(({ result }) => result.isReused).length;
  target(
    median(times) < 1,
    `after a nudge, the median verdict takes ${median(times).toFixed(2)} ms (under 1), and ${times[Math.floor(0.95 * times.length)].toFixed(1)} ms at the 95th percentile; ` +
      `of ${edits.length} nudges, the builder refused ${edits.length - searched.length}, which are not counted, and the last witness served for ${reused}`,
  );
}

function benchLength(): void {
  const [short, long] = [20, 200].map(longLevel);
  // Ten of the short one at a time, so that both are timed over as long, and pay alike for the collector.
  const rounds = Array.from({ length: 2 * ROUNDS }, () => [
    timed(() => Array.from({ length: 10 }, () => prove(short))).cpuMs / 10,
    timed(() => prove(long)).cpuMs,
  ]).slice(ROUNDS);
  const [shortMs, longMs] = [0, 1].map((which) => median(rounds.map((round) => round[which])));
  const [few, many] = [short, long].map((level) => prove(level));
  target(
    many.verdict === 'accepted' && many.steps <= 20 * few.steps && longMs <= 20 * shortMs,
    `200 steps cost ${(longMs / shortMs).toFixed(1)} times the CPU of 20 (${longMs.toFixed(1)} ms and ${shortMs.toFixed(1)} ms), and ${(many.steps / few.steps).toFixed(1)} times the engine steps (at most 20)`,
  );
}

/** It has every lever and three cycles, and a wall that no bound sees, so its search goes on until a limit stops it. */
function benchMemory(): void {
  const { verdict, steps } = prove({
    ...longLevel(8),
    floor: 'solid',
    levers: ['drag', 'scheme', 'turn'],
    goal: { ox: 120, oy: 120, ow: 26, oh: 34 },
    extras: [
      { kind: 'spike', rect: { ox: 80, oy: 80, ow: 106, oh: 114 } },
      ...[2.3, 3.1, 4.7].map((period, at) => ({
        kind: 'solid',
        rect: { ox: 200 + 90 * at, oy: 200, ow: 60, oh: 14 },
        blink: { period },
      })),
    ],
  });
  const megabytes = process.resourceUsage().maxRSS / 1024;
  target(
    megabytes <= MOST_MEGABYTES,
    `the whole process peaked at ${megabytes.toFixed(0)} MB (at most ${MOST_MEGABYTES}), with a search that ended ${verdict} after ${steps.toLocaleString('en')} steps`,
  );
}

benchNudges();
benchLength();
benchMemory();
