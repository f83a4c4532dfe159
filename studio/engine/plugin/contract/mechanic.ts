import { buildLevel, type BuiltLevel } from '../../level/build';
import { captureScene } from '../../level/capture';
import type { LevelDocument } from '../../level/document';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../../level/physics';
import { Simulation } from '../../level/simulation';
import * as S from '../../level/state';
import { createRandom, hashText } from '../../maths/random';
import type { Mechanic } from '../../registry/mechanic';
import type { Registry } from '../../registry/registry';
import { breathing } from '../../runtime/breathing';
import { proveInSlices } from '../../solver/prove';
import { pluginUses } from '../uses';
import { arenaFor } from './arena';
import { copyOf, differenceOf } from './difference';
import { described, labelFor, sampleLabel, type Breach, type Case, type Examiner } from './examiner';
import { overheard, pledgesOf, type Pledge, type Referee } from './promises';
import { divergence, namesOf, play, record, runOf, runsThrough, type Moment, type Run } from './runs';
import { completed, generatedValues, parametersOf, plainValue, withValue } from './values';

interface LevelCase extends Case {
  level: LevelDocument;
  runs: Run[];
}

interface Observation {
  /** All that it answers before any play. */
  declared: unknown;
  /** One for each run. */
  records: Moment[][];
  names: string[];
}

const IN_SLOTS =
  'Keep all that it remembers in slots, with game.get and game.set: rewind and the solver restore no variable.';
const FIXES = {
  random: 'A run must replay exactly: use createRandom, with a seed from a parameter or a slot.',
  clock: 'Use the game\'s time: a "timer" slot, or "cycle".',
  repeat: IN_SLOTS,
};

/** A sample that takes longer to win is tried without its winning run. */
const SAMPLE_BUDGET = 1_000_000;
const LONG_WAIT_SECONDS = 12;
const MOST_WATCHED = 12;
const SAVES = 4;

const WINDOWS = [SMALLEST_WINDOW.w, 700, 1000, 1400, LARGEST_WINDOW.w].flatMap((w) =>
  [SMALLEST_WINDOW.h, 560, 800, LARGEST_WINDOW.h].flatMap((h) =>
    S.SCHEMES.map((scheme) => ({ w, h, scheme })),
  ),
);

/** By index. */
const blocksWith = ({ blocks }: BuiltLevel, isWanted: (key: string) => boolean): number[] =>
  blocks
    .flatMap(({ uses }, index) => (uses.some(({ key }) => isWanted(key)) ? index : []))
    .slice(0, MOST_WATCHED);

/** The steps and extras that carry it. */
const holdersOf = (level: LevelDocument, key: string): Record<string, unknown>[] =>
  [
    ...(level.steps ?? []),
    ...(level.segments ?? []).flatMap(({ steps }) => steps),
    ...(level.extras ?? []),
  ].filter((holder) => holder.kind === key || (holder[key] ?? false) !== false);

class MechanicTrial {
  private readonly key: string;
  private readonly mechanic: Mechanic;

  constructor(
    private readonly examiner: Examiner,
    private readonly registry: Registry,
  ) {
    this.key = examiner.part;
    this.mechanic = registry.mechanics.get(this.key)!;
  }

  /** Its runs are made when it is first played, since even building it may stop the plugin. */
  private prepare(each: LevelCase, level: BuiltLevel, waitSeconds = 2): Run[] {
    const { key } = this;
    // A door does nothing without its key, so the runs visit the plugin's other blocks too.
    const plugin = `${key.split('/')[0]}/`;
    const others = blocksWith(level, (other) => other !== key && other.startsWith(plugin));
    const own = blocksWith(level, (other) => other === key);
    if (each.runs.length === 0 && own.length > 0)
      each.runs.push(...runsThrough(level, [...own.slice(0, 3), ...others.slice(0, 2)], waitSeconds));
    return each.runs;
  }

  private start(
    { level }: LevelCase,
    registry = this.registry,
  ): { simulation: Simulation; blocks: number[] } {
    const built = buildLevel(structuredClone(level), registry);
    return { simulation: new Simulation(built), blocks: blocksWith(built, (key) => key === this.key) };
  }

  observe(each: LevelCase, waitSeconds: number): Observation {
    const { simulation, blocks } = this.start(each);
    const { level } = simulation;
    const { exists, sizesToTry } = this.mechanic;
    const runs = this.prepare(each, level, waitSeconds);
    simulation.spawn(level.source.reference, 'dark');
    const scene = captureScene(simulation);
    const declared = blocks.map((index) => {
      const { params } = level.blocks[index].uses.find(({ key }) => key === this.key)!;
      const { rest, looks } = scene.blocks[index];
      return {
        rest,
        looks,
        exists: WINDOWS.map((size) => exists?.(size, params)),
        sizes: sizesToTry?.(params),
      };
    });
    const records = runs.map((run) => {
      simulation.spawn(run.window, run.scheme);
      return record(simulation, run.moves, blocks);
    });
    return { declared: { blocks: declared }, records, names: namesOf(simulation, blocks) };
  }

  async addWinningRun(each: LevelCase): Promise<void> {
    const { registry, examiner } = this;
    const { witness } = await breathing(
      proveInSlices(buildLevel(each.level, registry), {
        budget: SAMPLE_BUDGET,
      }),
      examiner.breathe,
    );
    if (witness) each.runs.push(runOf(witness, buildLevel(each.level, registry)));
  }

  findLeak(each: LevelCase): Breach | undefined {
    const { simulation, blocks } = this.start(each);
    const names = namesOf(simulation, blocks);
    const uses = simulation.level.blocks.flatMap((block) => block.uses.filter(({ key }) => key === this.key));
    for (const run of each.runs) {
      const written = copyOf(uses.map(({ params }) => params));
      simulation.spawn(run.window, run.scheme);
      const moments = record(simulation, run.moves, blocks);
      const [change] = uses.flatMap(
        ({ params }, at) => described(differenceOf({ params: written[at] }, { params })) ?? [],
      );
      if (change) return { cause: `a hook writes to its parameters: ${change}`, fix: IN_SLOTS };

      // Rewound in the same game, as the solver does, and carried into a new one, as a reload does.
      const saves = Array.from({ length: SAVES }, (_, at) => Math.floor((moments.length * at) / SAVES));
      for (const saved of saves.reverse())
        for (const target of [simulation, this.start(each).simulation]) {
          target.loadFrom(Float64Array.from(moments[saved]), 0);
          const replayed = record(target, run.moves.slice(saved), blocks);
          const unlike = divergence(moments.slice(saved), replayed, names);
          if (unlike)
            return {
              cause: `a run restored to tick ${moments[saved][S.TICK]} went another way: ${unlike}`,
              fix: IN_SLOTS,
            };
        }
    }
    return undefined;
  }

  findBreach(each: LevelCase, pledge: Pledge): Breach | undefined {
    let breach: Breach | undefined;
    let referee: Referee;
    const heard = overheard(this.mechanic, (call) => (breach ??= referee.afterHook?.(call)));
    const mechanics = new Map(this.registry.mechanics).set(this.key, heard);
    const { simulation, blocks } = this.start(each, { ...this.registry, mechanics });
    const { world } = simulation;
    const live = blocks.map((index) => world.program.blocks[index]);
    for (const run of each.runs) {
      referee = pledge.referee();
      simulation.spawn(run.window, run.scheme);
      for (const move of run.moves) {
        // Asks the hooks that only a view would.
        record(simulation, [], blocks);
        breach ??= referee.afterMove?.(world, live);
        if (breach || !simulation.playing) break;
        play(simulation, move);
      }
    }
    return breach;
  }

  /** Set on one block, which parts a pair, and on all of them. */
  variants(each: LevelCase, path: readonly string[], value: unknown): LevelCase[] {
    const { key, mechanic } = this;
    return [1, Infinity].map((count) => {
      const level = structuredClone(each.level);
      for (const holder of holdersOf(level, key).slice(0, count))
        holder[key] = completed(mechanic.params, withValue(holder[key], path, value));
      return { ...each, level };
    });
  }
}

function labelOf(sample: LevelDocument, key: string): string {
  const others = [...new Set(pluginUses(sample).map(({ part }) => part))].filter((part) => part !== key);
  return sampleLabel(sample) + (others.length > 0 ? `, which also uses ${others.join(' and ')}` : '');
}

export async function checkMechanic(
  examiner: Examiner,
  registry: Registry,
  levels: readonly LevelDocument[],
): Promise<void> {
  const key = examiner.part;
  const mechanic = registry.mechanics.get(key)!;
  const trial = new MechanicTrial(examiner, registry);
  const generated = generatedValues(
    mechanic.params,
    plainValue(mechanic.params),
    createRandom(hashText(key)),
  ).map((written): LevelCase => ({
    label: labelFor(written),
    level: arenaFor(key, written, registry),
    runs: [],
  }));
  const samples = levels
    .filter((level) => holdersOf(level, key).length > 0)
    .map((level): LevelCase => ({ label: labelOf(level, key), level, runs: [] }));
  const cases = [...generated, ...samples];
  const observe = (each: LevelCase): Observation =>
    trial.observe(each, each === generated[0] || samples.includes(each) ? LONG_WAIT_SECONDS : 2);

  const { runs, repeats } = await examiner.checkRepeats('plays with generated parameters', {
    cases,
    observe,
    compare: (first, second) =>
      described(differenceOf(first.declared, second.declared)) ??
      first.records.map((moments, at) => divergence(moments, second.records[at], first.names)).find(Boolean),
    fixes: FIXES,
  });
  if (!runs) return;
  const isSearched =
    samples.length === 0 ||
    (await examiner.check(
      'lets the solver search its samples',
      samples,
      async (each) => void (await trial.addWinningRun(each)),
    ));
  if (!isSearched || examiner.hasUsedChance) return;

  await examiner.check('replays the same after a save and a restore', cases, (each) => trial.findLeak(each));
  for (const pledge of pledgesOf(mechanic))
    await examiner.check(pledge.title, cases, (each) => trial.findBreach(each, pledge));
  if (!repeats) return;
  await examiner.checkEffects(
    { cases: [generated[0], ...samples, ...generated.slice(1)], observe },
    parametersOf(mechanic.params),
    (each, path, value) => trial.variants(each, path, value),
  );
}
