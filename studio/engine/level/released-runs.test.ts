// Each line of released-runs.jsonl is a level with a run that won it in a release. Add lines, and never change one.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { createLevelReader } from '../document/read';
import { describeMechanics } from '../registry/registry';
import { proveLevel } from '../solver/prove';
import { build } from './levels.fixtures';
import { replayWitness } from './replay';
import { Simulation } from './simulation';

const read = createLevelReader(describeMechanics(builtInRegistry));
const RELEASED = readFileSync(new URL('released-runs.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const [{ level: FIRST }] = RELEASED;

test.each(RELEASED)('the stored run of $level.id ends exactly where it did', ({ level: stored, end }) => {
  const { level, problems } = read(JSON.stringify(stored));
  expect(problems).toEqual([]);
  const { outcome, frames } = replayWitness(new Simulation(build(level)), level.witness, end.tick);
  expect([outcome, frames.at(-1)]).toEqual(['won', end]);
});

test('every built-in mechanic is in one of them', () => {
  const used = RELEASED.flatMap(({ level }) =>
    build(level).blocks.flatMap(({ uses }) => uses.map(({ key }) => key)),
  );
  expect(new Set(used)).toEqual(new Set(builtInRegistry.mechanics.keys()));
});

test('a run that other rules break is named, and does not prove the level', () => {
  const { verdict, findings } = proveLevel(build({ ...FIRST, physics: { runSpeed: 400 } }), { budget: 1 });
  expect(verdict).toBe('undecided');
  expect(findings).toContainEqual(expect.objectContaining({ code: 'witness/stale', pointer: '/witness' }));
});

test('a newer version of the rules, or a missing plugin, is named and nothing is replayed', () => {
  const problemOf = (changes) => {
    const { level, problems } = read(JSON.stringify({ ...FIRST, ...changes }));
    expect(level).toBeUndefined();
    return problems[0];
  };
  expect(problemOf({ version: 2 })).toMatchObject({
    pointer: '/version',
    cause: expect.stringContaining('2'),
  });
  expect(problemOf({ steps: [{ 'acme/glue': true }] })).toMatchObject({
    code: 'plugin/missing',
    cause: expect.stringContaining('acme'),
  });
});
