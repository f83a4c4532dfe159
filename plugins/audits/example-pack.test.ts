// Holds levels/ to what docs/levels.md says of it. `playproof audit levels --strict` asks the rest.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { build, example, examples } from '../../studio/engine/level/levels.fixtures';
import { runAudit } from '../../studio/engine/plugin/audit-context';
import { proveLevel } from '../../studio/engine/solver/prove';
import { builtInRegistry } from '../../studio/hosts/built-in-registry';
import { margin } from './margin';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const TIERS = ['easy', 'medium', 'hard', 'impossible'];
const LEVERS = readJson('schemas/level.schema.json').properties.levers.items.enum;
/** The `scheme` mechanic and its lever are one idea. */
const IDEAS = new Set([...builtInRegistry.mechanics.keys(), ...LEVERS]);
/** Once taught, these ask too little of a player to crowd a lesson. */
const UNDEMANDING = ['orb', 'spike'];
/** What an idea cannot be shown without. */
const NEEDS = { chase: ['motion'], when: ['resize'] };

const ideasIn = (level) => [
  ...new Set([
    ...build(level).blocks.flatMap(({ uses }) => uses.map(({ key }) => key)),
    ...(level.levers ?? []),
  ]),
];

/** Each level, with the ideas that no earlier one holds. */
function lessonsOf(levels) {
  const known = new Set();
  return levels.map((level) => {
    const ideas = ideasIn(level);
    const fresh = ideas.filter((idea) => !known.has(idea));
    ideas.forEach((idea) => known.add(idea));
    return { ...level, ideas, fresh };
  });
}

function flawsInOrder(levels) {
  const lessons = lessonsOf(levels);
  const flaws = lessons.flatMap(({ id, tier, ideas, fresh }, at) => {
    const allowed = [...fresh, ...UNDEMANDING, ...(NEEDS[fresh[0]] ?? [])];
    const others = ideas.filter((idea) => !allowed.includes(idea));
    return [
      fresh.length > 1 && `${id} brings ${fresh.join(' and ')} at once`,
      fresh.length === 1 && others.length > 0 && `${id} teaches ${fresh} beside ${others.join(' and ')}`,
      fresh.length > 0 && TIERS.indexOf(tier) > 1 && `${id} is a lesson, and ${tier}`,
      TIERS.indexOf(tier) < TIERS.indexOf(lessons[at - 1]?.tier) && `${id} goes down a tier`,
    ].filter(Boolean);
  });
  const taught = lessons.flatMap(({ fresh }) => fresh);
  const untaught = [...IDEAS].filter((idea) => !taught.includes(idea));
  return [...flaws, ...untaught.map((idea) => `nothing teaches ${idea}`)];
}

const pack = examples();
const without = (id) => pack.filter((level) => level.id !== id);

describe('the order', () => {
  test('teaches every mechanic and lever alone, before any level combines it', () => {
    expect(flawsInOrder(pack)).toEqual([]);
  });

  test.each([
    [/^first-light brings .*bounce.* at once/, [example('first-light'), ...without('first-light')]],
    [/^first-light teaches ice beside .*conveyor/, without('cold-feet')],
    [/^thin-ice is a lesson, and hard/, without('no-way-back')],
    [/^first-light goes down a tier/, [...without('first-light'), example('first-light')]],
    [/^nothing teaches turn$/, pack.filter(({ levers }) => !levers?.includes('turn'))],
  ])('is faulted once spoiled: %s', (flaw, spoiled) => {
    expect(flawsInOrder(spoiled)).toContainEqual(expect.stringMatching(flaw));
  });

  test('is the one in the manual', () => {
    const [, section] = readFileSync('docs/levels.md', 'utf8').split('## The example pack');
    const rows = section.matchAll(/^\| `(.+?)` \| (\w+) \|(.*?)\|/gm);
    expect([...rows].map(([, id, tier, teaches]) => [id, tier, teaches.replace(/[` ]/g, '')])).toEqual(
      lessonsOf(pack).map(({ id, tier, fresh }) => [id, tier, fresh.join()]),
    );
  });
});

test('the pack lists all 30 levels, each with a licence and its words in four languages', () => {
  const files = readdirSync('levels').filter((name) => name.endsWith('.json') && name !== 'pack.json');
  expect(pack.map(({ id }) => `${id}.json`).sort()).toEqual(files.sort());
  expect(pack).toHaveLength(30);
  for (const { id, name, brief, license } of [readJson('levels/pack.json'), ...pack]) {
    expect(license, id).toBe('MIT');
    for (const words of [name, brief]) expect(Object.keys(words), id).toEqual(['en', 'fr', 'es', 'de']);
  }
});

test('the time left to press narrows from tier to tier, and no jump is frame-perfect', async () => {
  const LEAST_MS = { easy: 250, medium: 150, hard: 50, impossible: 50 };
  const tightest = Object.fromEntries(TIERS.map((tier) => [tier, []]));
  for (const level of pack) {
    const { witness } = proveLevel(build(level));
    const { data } = await runAudit(margin, level, witness, builtInRegistry, async () => {});
    const ms = Math.min(...data.jumps.map((jump) => jump.ms));
    expect(ms, level.id).toBeGreaterThanOrEqual(LEAST_MS[level.tier]);
    if (data.jumps.length > 0) tightest[level.tier].push(ms);
  }
  const means = TIERS.map((tier) => tightest[tier].reduce((sum, ms) => sum + ms) / tightest[tier].length);
  expect(means).toEqual(means.toSorted((a, b) => b - a));
}, 240_000);
