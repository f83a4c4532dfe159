import { describe, expect, test } from 'vitest';
import { folderOf, ledges, playproof } from '../../../cli/cli.fixtures';
import { createBoardRuntime } from '../../../engine/board/local-runtime';
import { createLevelReader } from '../../../engine/document/read';
import { createBoardReader } from '../../../engine/document/read-board';
import { createRecipeReader } from '../../../engine/document/read-recipe';
import { describeMechanics } from '../../../engine/registry/registry';
import { createRuntime } from '../../../engine/runtime/local-runtime';
import { builtIns, runtime as themes } from '../../../engine/theme/themes.fixtures';
import { auditingRegistry } from '../../../hosts/built-in-audits';
import { builtInLayerTypes as layerTypes } from '../../../hosts/built-in-layers';
import { builtInRulesetInfos, builtInRulesets } from '../../../hosts/built-in-rulesets';
import { findOriginal } from '../run/tester-run';
import { compareFaults } from './changes';
import { findNearest, judgeParcel } from './judge';
import { writeReply } from './reply';

const levels = createRuntime(auditingRegistry, async () => {});
const bench = {
  readLevel: createLevelReader(describeMechanics(auditingRegistry)),
  readBoard: createBoardReader(builtInRulesetInfos),
  readRecipe: createRecipeReader(layerTypes),
  levels,
  boards: createBoardRuntime(builtInRulesets, async () => {}),
  themes,
  audit: levels.audit,
};
const termsOf = (pack = {}, own = []) => ({
  ...{ pack, own, layerTypes, audits: [...auditingRegistry.audits.keys()] },
  builtIns: builtIns.filter(({ id }) => ['kintsugi', 'wood', 'ink'].includes(id)),
});
const parcelOf = (value, more = {}) => ({
  text: typeof value === 'string' ? value : JSON.stringify(value, null, 2),
  library: [],
  problems: [],
  ...more,
});
const flat = (id, surface, more = {}) => ({ kind: 'theme', version: 1, id, palette: { surface }, ...more });
const HELD = flat('held', '#8a6f55');
const ADA = { author: 'Ada', license: 'cc0-1.0' };
const PUZZLE = {
  ...{ kind: 'board', version: 1, id: 'last-push', ruleset: 'marbles' },
  position: { black: ['e7', 'e8'], white: ['e9', 'a1'], turn: 'black', ejected: { black: 0, white: 5 } },
  goal: { type: 'eject', count: 1, within: 1 },
};
const withGap = (gap) => ({ ...ledges, steps: [ledges.steps[0], { rise: 48, gap }] });

test.each([
  ['a sound level', ledges, {}, 'accepted'],
  ['a level out of reach', withGap(400), {}, 'rejected'],
  ["a level under the pack's physics", ledges, { physics: { jumpSpeed: 200 } }, 'rejected'],
  [
    'a level that fails a required audit',
    { ...ledges, steps: [{ rise: 10, gap: 10, w: 20 }, { rise: 10, gap: 0, w: 20 }, ...ledges.steps] },
    { require: ['unused'] },
    'rejected',
  ],
  ['a level with a slip and a fault', { ...withGap(400), flor: 'deadly' }, {}, 'rejected'],
  [
    'a level that needs a plugin',
    { ...ledges, steps: [{ rise: 9, gap: 9, 'portal/gate': true }] },
    {},
    'undecided',
  ],
  ['broken JSON', '{ "kind": "level", "version": 1, "id": "x", "steps": [', {}, 'rejected'],
  ['a puzzle', PUZZLE, {}, 'accepted'],
  [
    'a puzzle with no solution',
    { ...PUZZLE, position: { ...PUZZLE.position, black: ['c3', 'c4'] } },
    {},
    'rejected',
  ],
  ['an invented parameter', flat('a', 'teal', { layers: [{ type: 'dust', alpha: 1 }] }), {}, 'rejected'],
  ['a near-duplicate', flat('a', '#8b7056'), {}, 'accepted'],
  [
    'a near-duplicate, where those are refused',
    flat('a', '#8b7056'),
    { review: { reject: ['near-duplicate'] } },
    'rejected',
  ],
  [
    'the same, under a shorter distance',
    flat('a', '#8b7056'),
    { review: { reject: ['near-duplicate'], nearDuplicate: 0.01 } },
    'accepted',
  ],
  [
    'low contrast, where that is refused',
    flat('a', 'teal'),
    { review: { reject: ['low-contrast'], hintContrast: 90 } },
    'rejected',
  ],
  ['missing credit', ledges, { review: { credit: ['author'] } }, 'rejected'],
  [
    'a listed licence',
    { ...ledges, ...ADA },
    { review: { credit: ['author'], licenses: ['CC0-1.0'] } },
    'accepted',
  ],
  ['another licence', { ...PUZZLE, ...ADA }, { review: { licenses: ['MIT'] } }, 'rejected'],
])('the desk and check agree on %s', async (_, value, pack, verdict) => {
  const parcel = parcelOf(value);
  const path = folderOf({
    'pack.json': { kind: 'pack', version: 1, ...pack },
    'held.json': HELD,
    'sent.json': parcel.text,
  });
  const [checked] = (await playproof('check', path('sent.json'), '--json', '--no-cache')).json.results;
  const report = await judgeParcel(parcel, bench, termsOf(pack, [HELD]));
  const essence = ({ verdict, problems }) => [
    verdict,
    problems.map(({ code, severity, pointer, line }) => [code, severity, pointer, line]),
  ];
  expect(essence(report)).toEqual(essence(checked));
  expect(report.verdict).toBe(verdict);
});

test('the nearest is never the version that a resubmission replaces', async () => {
  const terms = termsOf({}, [HELD, flat('sea', 'teal')]);
  const nearestTo = async (value) =>
    findNearest(await judgeParcel(parcelOf(value), bench, terms), bench, terms);
  expect(await nearestTo(flat('new', '#8b7056'))).toMatchObject({
    recipe: HELD,
    isTooClose: true,
    isBuiltIn: false,
  });
  expect((await nearestTo(flat('held', '#8b7056'))).recipe.id).not.toBe('held');
});

describe('a resubmission', () => {
  const dusty = (...layers) =>
    parcelOf(flat('a', 'teal', { name: 'Sea\n<b>', author: 'Ada', layers }), { fileName: 'a.json' });
  const [first, second] = [
    dusty({ type: 'dust', alpha: 1 }, { type: 'dsut' }),
    dusty({ type: 'dsut' }, { type: 'dust', count: -1 }),
  ];
  const reportOn = (parcel) => judgeParcel(parcel, bench, termsOf());

  test('has its faults told apart, even one that moved, and each named in the reply', async () => {
    const report = await reportOn(second);
    const changes = compareFaults(await reportOn(first), report);
    expect([changes.mended, changes.added].map((list) => list.map(({ pointer }) => pointer))).toEqual([
      ['/layers/0/alpha'],
      ['/layers/1/count'],
    ]);
    const reply = writeReply({ ...second, standing: 'waiting' }, { report, changes });
    expect(reply).toContain(
      'Hello Ada,\n\nThank you for the new version of “Sea <b>”. It mends 1 earlier fault.',
    );
    const { line, cause, fix } = report.problems[1];
    expect(reply).toContain(`2. Layer 2, layers[1].count, line ${line}: ${cause}\n   Fix: ${fix}`);
  });

  test('that cannot be read as far has mended nothing', async () => {
    const cut = await reportOn(parcelOf(first.text.slice(0, 70)));
    expect(compareFaults(await reportOn(first), cut).mended).toEqual([]);
  });
});

describe("a tester's run", () => {
  test('has the outcome of its replay, on the physics that it was played under', async () => {
    const { witness } = await levels.prove(ledges);
    const judge = (run) =>
      judgeParcel(parcelOf(ledges, { run }), bench, termsOf({ physics: { jumpSpeed: 200 } }));
    const { ticks } = await levels.route(ledges, witness);
    expect((await judge(witness)).run).toMatchObject({ outcome: 'won', ticks });
    expect((await judge({ ...witness, inputs: [{ ticks: 9, hold: [] }] })).run).toMatchObject({
      outcome: 'playing',
      ticks: 9,
    });
    expect((await judge({ inputs: 'all' })).problems).toMatchObject([{ code: 'link/bad-run' }]);
  });

  test.each([
    ['same', { ...ledges, name: 'Retitled' }, undefined],
    ['same', { ...ledges, id: 'renamed' }, undefined],
    ['changed', withGap(50), undefined],
    ['changed', ledges, { physics: { gravity: 1000 } }],
    ['absent', { ...withGap(50), id: 'other' }, undefined],
  ])("finds the author's level %s", (standing, level, pack) =>
    expect(findOriginal(ledges, [{ kind: 'level', text: JSON.stringify(level), pack }]).standing).toBe(
      standing,
    ),
  );
});
