// Holds the importer, the builder, the engine and the solver to what Reflow's own make of its levels, and then
// the rulesets to their reference data, and the map exports to Tiled and to LDtk's schema.
import { join } from 'node:path';
import { buildLevel } from '../studio/engine/level/build';
import { captureSnapshot } from '../studio/engine/level/capture';
import type { Inspection } from '../studio/engine/level/outline';
import { replayWitness, type Replay } from '../studio/engine/level/replay';
import { Simulation } from '../studio/engine/level/simulation';
import { builtInRegistry } from '../studio/hosts/built-in-registry';
import type { CheckResult } from '../studio/hosts/node/check';
import { checkEstates } from './conformance-estates';
import { checkMaps } from './conformance-maps';
import { checkMarbles } from './conformance-marbles';
import { expectSame, playproof, saved, scratch, Section } from './conformance-section';
import { loadMarblesData } from './marbles-data';
import { dataFolder, loadReflowData, type BuiltWindow, type ReflowData, type Trace } from './reflow-data';

const levelsFolder = join(scratch, 'levels');
const levelFile = (id: string): string => join(levelsFolder, `${id}.json`);

const replay = (file: string, witness: object): Promise<Replay> =>
  playproof('replay', file, saved('witness.json', witness));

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

async function checkProofs(title: string, folder: string): Promise<Section> {
  const section = new Section(title);
  const { results } = await playproof<{ results: CheckResult[] }>('check', folder);
  for (const { id, file, kind, verdict, problems, witness } of results)
    await section.test(id ?? file, async () => {
      if (verdict !== 'accepted')
        throw new Error(`${verdict}: ${problems.map(({ cause }) => cause).join(' ')}`);
      if (kind === 'level' || witness)
        expectSame('its replay', (await replay(file, witness!)).outcome, 'won');
    });
  return section;
}

const [reflow, marbles] = [loadReflowData(), loadMarblesData()];
const sections: Section[] = [];
if (reflow)
  sections.push(
    await checkImport(reflow),
    await checkGeometry(reflow),
    await checkMotion(reflow),
    await checkProofs('proofs', levelsFolder),
  );
else console.log(`Reflow's data is not in ${dataFolder()} (set PLAYPROOF_DATA), so it is not checked.`);
if (marbles) sections.push(...(await checkMarbles(marbles)));
else
  console.log(`The marble games are not in ${dataFolder()} (set PLAYPROOF_DATA), so they are not checked.`);
sections.push(await checkEstates(), await checkProofs('levels/', 'levels'), ...(await checkMaps()));

const total = (key: 'passed' | 'failed'): number => sections.reduce((sum, section) => sum + section[key], 0);
for (const section of sections) console.log(section.summary());
console.log(`${total('passed')} passed, ${total('failed')} failed`);
if (total('failed') > 0) process.exitCode = 1;
