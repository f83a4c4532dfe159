import { expect, test } from 'vitest';
import { createLevelReader } from '../../studio/engine/document/read';
import { build } from '../../studio/engine/level/levels.fixtures';
import { hashOf } from '../../studio/engine/plugin/hash';
import { describeMechanics } from '../../studio/engine/registry/registry';
import { proveLevel } from '../../studio/engine/solver/prove';
import { builtInRegistry } from '../../studio/hosts/built-in-registry';
import { generateLevel } from '.';

const read = createLevelReader(describeMechanics(builtInRegistry));
const TIERS = Array.from({ length: 12 }, (_, at) => at + 1);
const seedsOf = (tier, count) => Array.from({ length: count }, (_, at) => tier * 1000 + at);
const stepsOf = (level) => level.steps ?? level.segments.flatMap(({ steps }) => steps);

test.each(TIERS)('20 seeds of tier %i are valid, and accepted with no warning', (tier) => {
  for (const seed of seedsOf(tier, 20)) {
    const { level, problems } = read(JSON.stringify(generateLevel(seed, tier)));
    const { verdict, findings, witness } = proveLevel(build(level));
    expect({ seed, problems, verdict, findings }).toEqual({
      seed,
      problems: [],
      verdict: 'accepted',
      findings: [],
    });
    expect(witness.inputs.some((input) => 'turn' in input)).toBe(level.segments !== undefined);
  }
});

// These levels are released. If this fails, undo the change: do not write down new hashes.
test('a seed gives the level that it always gave', () => {
  const hashOfTier = (tier) =>
    hashOf(
      JSON.stringify([...seedsOf(tier, 50), 0, 2 ** 32 - 1].map((seed) => generateLevel(seed, tier))),
    ).slice(0, 8);
  expect([...TIERS, 999].map(hashOfTier).join(' ')).toMatchInlineSnapshot(
    `"84512564 bcbd6b82 0e3c26e1 e18f2f10 e33ad3d7 a269f5bb 85b731a8 719b5057 e45462e3 0bce2446 bd2b4c37 f6fc3cd6 27faca43"`,
  );
});

test('materials come in as tiers rise, and one deep level in three has an elbow', () => {
  const levelsOf = (tier) => seedsOf(tier, 60).map((seed) => generateLevel(seed, tier));
  const materials = ['ice', 'conveyor', 'bounce', 'crumble', 'motion', 'blink'];
  const firstTierOf = (key) =>
    TIERS.find((tier) => levelsOf(tier).some((level) => stepsOf(level).some((step) => step[key])));
  expect(materials.map(firstTierOf)).toEqual([2, 3, 4, 5, 6, 8]);
  const elbows = TIERS.map((tier) => levelsOf(tier).filter(({ segments }) => segments).length);
  expect(elbows).toEqual([0, 0, 0, 0, 0, 0, 20, 20, 20, 20, 20, 20]);
});

test.each([
  [-1, 1],
  [1.5, 1],
  [2 ** 32, 1],
  [1, 0],
  [1, NaN],
  [1, 1000],
])('the seed %d and the tier %d are refused', (seed, tier) => {
  expect(() => generateLevel(seed, tier)).toThrow(/is a whole number from/);
});
