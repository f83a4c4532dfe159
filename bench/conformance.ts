// Holds the importer, the builder, the engine and the solver to what Reflow's own make of its levels.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../studio/cli/program';
import { buildLevel } from '../studio/engine/level/build';
import { captureSnapshot } from '../studio/engine/level/capture';
import type { Witness } from '../studio/engine/level/document';
import type { Inspection } from '../studio/engine/level/outline';
import { replayWitness, type Replay } from '../studio/engine/level/replay';
import { Simulation } from '../studio/engine/level/simulation';
import { builtInRegistry } from '../studio/hosts/built-in-registry';
import type { CheckResult } from '../studio/hosts/node/check';
import { dataFolder, loadReflowData, type BuiltWindow, type ReflowData, type Trace } from './reflow-data';

const TOLERANCE = 0.01;
const scratch = mkdtempSync(join(tmpdir(), 'playproof-conformance-'));
const levelsFolder = join(scratch, 'levels');
const levelFile = (id: string): string => join(levelsFolder, `${id}.json`);

/** Everything goes through the commands, as an outside script's would. */
async function playproof<Output>(...args: string[]): Promise<Output> {
  let [out, err] = ['', ''];
  const code = await run(
    [...args, '--json'],
    { write: (text) => (out += text) },
    { write: (text) => (err += text) },
  );
  if (code !== 0 && !out.startsWith('{"results"')) throw new Error(err.trim());
  return JSON.parse(out);
}

function saved(name: string, value: unknown): string {
  writeFileSync(join(scratch, name), JSON.stringify(value));
  return join(scratch, name);
}

const replay = (file: string, witness: Witness): Promise<Replay> =>
  playproof('replay', file, saved('witness.json', witness));

function expectSame(what: string, ours: unknown, theirs: unknown): void {
  if (ours !== theirs) throw new Error(`${what} is ${ours}, not ${theirs}`);
}

class Section {
  passed = 0;
  failed = 0;
  private worst = { error: -1, where: '' };
  private current = '';

  constructor(private readonly title: string) {}

  async test(name: string, body: () => void | Promise<void>): Promise<void> {
    this.current = name;
    try {
      await body();
      this.passed++;
    } catch (failure) {
      this.failed++;
      console.log(`✖ ${this.title}, ${name}: ${(failure as Error).message}`);
    }
  }

  expectClose<Key extends string>(
    what: string,
    ours: Record<Key, number>,
    theirs: Record<Key, number>,
    keys: Key[],
  ): void {
    for (const key of keys) {
      const error = Math.abs(ours[key] - theirs[key]);
      if (error > this.worst.error) this.worst = { error, where: `${this.current}, ${what} ${key}` };
      if (!(error <= TOLERANCE)) expectSame(`${what} ${key}`, ours[key], theirs[key]);
    }
  }

  summary(): string {
    const { error, where } = this.worst;
    const worst =
      error < 0 ? '' : error === 0 ? '; exact' : `; worst error ${error.toExponential(1)} (${where})`;
    return `${this.title.padEnd(9)} ${this.passed} of ${this.passed + this.failed}${worst}`;
  }
}

async function checkImport({ specs }: ReflowData): Promise<Section> {
  const section = new Section('import');
  const file = saved('specs.json', specs);
  const { results } = await playproof<{ results: { status: string; problems: CheckResult['problems'] }[] }>(
    'import',
    file,
    '-o',
    levelsFolder,
  );
  for (const [index, { status, problems }] of results.entries())
    await section.test(specs[index].id, () => expectSame('it', problems[0]?.message ?? status, 'written'));
  return section;
}

async function checkGeometry({ built }: ReflowData): Promise<Section> {
  const section = new Section('geometry');
  const compare = async (id: string, { w, h, spawn, entities }: BuiltWindow): Promise<void> => {
    const ours = await playproof<Inspection>('inspect', levelFile(id), '--window', `${w}x${h}`);
    section.expectClose('spawn', ours.spawn, spawn, ['x', 'y']);
    expectSame('the number of blocks', ours.blocks.length, entities.length);
    ours.blocks.forEach((block, index) => {
      expectSame(`${block.pointer} kind`, block.kind, entities[index].kind);
      expectSame(`${block.pointer} present`, block.present, entities[index].present);
      section.expectClose(block.pointer, block, entities[index].rect, ['x', 'y', 'w', 'h']);
    });
  };
  for (const { id, reference, small } of built)
    for (const size of [reference, small])
      await section.test(`${id} at ${size.w}x${size.h}`, () => compare(id, size));
  return section;
}

async function checkMotion({ traces, levels }: ReflowData): Promise<Section> {
  const section = new Section('motion');
  const compare = async ({ level, witness, samples, end }: Trace): Promise<void> => {
    const { frames, ticks, outcome } = await replay(levelFile(level), witness);
    for (const sample of [...samples, end]) {
      if (!frames[sample.tick]) throw new Error(`the run ends at tick ${ticks}, before tick ${sample.tick}`);
      section.expectClose(`tick ${sample.tick}`, frames[sample.tick], sample, ['x', 'y', 'vx', 'vy']);
    }
    expectSame('the last tick', ticks, end.tick);
    expectSame('the outcome', outcome, { won: 'won', playing: 'unfinished' }[end.outcome] ?? 'died');
    // `replay` tells neither the cause of a death nor the orbs held.
    const simulation = new Simulation(
      buildLevel(
        levels.find(({ id }) => id === level)!,
        builtInRegistry,
      ),
    );
    replayWitness(simulation, witness);
    const last = captureSnapshot(simulation);
    expectSame('the ending', last.outcome, end.outcome);
    const held = [...end.orbs.toString(2)].filter((bit) => bit === '1').length;
    expectSame('the number of orbs', last.wantedAtStart - last.wanted, held);
  };
  for (const trace of traces) await section.test(trace.name, () => compare(trace));
  return section;
}

async function checkProofs(folder: string): Promise<Section> {
  const section = new Section('proofs');
  const { results } = await playproof<{ results: CheckResult[] }>('check', folder);
  for (const { id, file, kind, verdict, problems, witness } of results)
    await section.test(id ?? file, async () => {
      if (verdict !== 'accepted')
        throw new Error(`${verdict}: ${problems.map(({ cause }) => cause).join(' ')}`);
      if (kind === 'level') expectSame('its replay', (await replay(file, witness as Witness)).outcome, 'won');
    });
  return section;
}

try {
  const data = loadReflowData();
  if (!data)
    console.log(`Reflow's data is not in ${dataFolder()} (set PLAYPROOF_DATA), so only levels/ is checked.`);
  const sections = data
    ? [
        await checkImport(data),
        await checkGeometry(data),
        await checkMotion(data),
        await checkProofs(levelsFolder),
      ]
    : [await checkProofs('levels')];
  const total = (key: 'passed' | 'failed'): number =>
    sections.reduce((sum, section) => sum + section[key], 0);
  for (const section of sections) console.log(section.summary());
  console.log(`${total('passed')} passed, ${total('failed')} failed`);
  if (total('failed') > 0) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
