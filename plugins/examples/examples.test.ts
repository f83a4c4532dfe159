import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createLevelReader } from '../../studio/engine/document/read';
import { createBoardReader } from '../../studio/engine/document/read-board';
import { createRecipeReader } from '../../studio/engine/document/read-recipe';
import { keyBits } from '../../studio/engine/level/keys';
import { extra, level } from '../../studio/engine/level/levels.fixtures';
import { createLibrary } from '../../studio/engine/theme/document';
import { LayerSource } from '../../studio/engine/theme/paint/layer-source';
import { MAP_NAMES, Painter } from '../../studio/engine/theme/paint/painter';
import { resolveTheme } from '../../studio/engine/theme/resolve';
import { svgOfRecipes } from '../../studio/engine/theme/svg/svg';
import { areSame } from '../../studio/engine/theme/themes.fixtures';
import { nodePaintHost } from '../../studio/hosts/node/paint-host';
import { levelDiagramOf } from '../../studio/views/text/level/diagram';
import { plainText } from '../../studio/views/text/sheet';
import { documentAt, engineWith } from './examples.fixtures';

const NAMES = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const codes = ({ findings }) => findings.map(({ code }) => code);

/** With no key of that name, and no extra of that kind. */
const without = (document, mechanic) =>
  JSON.parse(JSON.stringify(document), (key, value) =>
    key === mechanic ? undefined : key === 'extras' ? value.filter(({ kind }) => kind !== mechanic) : value,
  );

/** So that the solver answers, and not the builder. */
const assisted = (document) => ({
  ...document,
  steps: document.steps.map((step) => ({ ...step, assisted: true })),
});

async function playing(plugin, document) {
  const runtime = engineWith(plugin).level;
  await runtime.open(document);
  return async (ticks, ...keys) =>
    (await runtime.act({ type: 'advance', ticks, keys: keyBits(keys) })).current;
}

test.each(NAMES)('%s keeps the contract', async (name) => {
  const files = readdirSync(`${import.meta.dirname}/${name}`).filter((file) => file.endsWith('.json'));
  const samples = files.map((file) => documentAt(`${name}/${file}`));
  const { checks } = await engineWith(name).tools.test(name, samples);
  expect(checks).not.toEqual([]);
  expect(checks.filter(({ failure }) => failure)).toEqual([]);
});

describe.each([
  ['portal', 'here-and-there', 'portal/gate', ['portal']],
  ['double-jump', 'second-wind', 'double-jump/pickup', ['double jump']],
  ['lock', 'under-lock-and-key', 'lock/door', ['key', 'locked door']],
])("%s's level", (plugin, id, mechanic, titles) => {
  const document = documentAt(`${plugin}/${id}.json`);
  const runtime = engineWith(plugin).level;

  test('is valid, and accepted with no warning', async () => {
    expect(createLevelReader(await runtime.mechanics())(JSON.stringify(document)).problems).toEqual([]);
    expect(await runtime.prove(document)).toMatchObject({ verdict: 'accepted', findings: [] });
  });

  test(`is beyond any run with ${mechanic} taken out`, async () => {
    const proof = await runtime.prove(assisted(without(document, mechanic)));
    expect([proof.verdict, codes(proof)]).toEqual(['rejected', ['level/unreachable']]);
  });

  test('is drawn as text, with a name for each of its blocks', async () => {
    const { scene, current } = await runtime.open(document);
    const { lines, legend } = levelDiagramOf({ scene, snapshot: current });
    for (const title of titles)
      expect(plainText(lines)).toContain(legend.find((entry) => entry.title === title).glyph);
  });

  test('rewinds from the win to before the mechanic acted, and plays the same again', async () => {
    const { witness } = await runtime.prove(document);
    const held = witness.inputs.flatMap(({ ticks, hold }) => Array(ticks).fill(keyBits(hold)));
    async function playFrom(tick) {
      const moments = [];
      for (const keys of held.slice(tick))
        moments.push((await runtime.act({ type: 'advance', ticks: 1, keys })).current);
      return moments;
    }
    await runtime.open(document);
    const moments = await playFrom(0);
    expect(moments.at(-1).outcome).toBe('won');
    const { current } = await runtime.act({ type: 'rewind', ticks: Math.min(held.length - 10, 700) });
    expect(current.tick).toBeLessThan(120);
    expect([current, ...(await playFrom(current.tick))]).toEqual(moments.slice(current.tick - 1));
  });
});

describe('a portal', () => {
  const gate = (x, more = {}) => extra('portal/gate', x, 512, 30, 48, more);
  const teal = { 'portal/gate': { pair: 'teal' } };

  test('leads to its own colour, and back only once the player has stepped clear', async () => {
    const hold = await playing('portal', level({ extras: [gate(120), gate(400, teal), gate(700)] }));
    await hold(16, 'right');
    expect((await hold(120)).player.x).toBeCloseTo(725, -1.5);
    await hold(40, 'right');
    await hold(30);
    expect((await hold(50, 'left')).player.x).toBeLessThan(140);
  });

  test('does nothing without a twin that is there', async () => {
    const hold = await playing('portal', level({ extras: [gate(120), gate(700, { scheme: 'light' })] }));
    expect((await hold(60, 'right')).player.x).toBeCloseTo(210, -1.5);
  });

  test('lets the player out where a moving twin is now', async () => {
    const swinging = gate(600, { motion: { dx: 200, period: 4 } });
    const hold = await playing('portal', level({ extras: [gate(340), swinging] }));
    let now = await hold(1, 'right');
    while (now.player.x < 400) now = await hold(1, 'right');
    expect(now.blocks[2].x).toBeGreaterThan(750);
    expect(now.player.x).toBeCloseTo(now.blocks[2].x + 15);
  });
});

test('the pickup gives one more jump for each landing', async () => {
  const hold = await playing(
    'double-jump',
    level({ extras: [extra('double-jump/pickup', 130, 530, 24, 24)] }),
  );
  async function jumpsInThreePresses() {
    let jumps = 0;
    for (let press = 0; press < 3; press++) {
      if ((await hold(1, 'jump')).player.vy < -600) jumps++;
      await hold(15, 'jump');
      await hold(1);
    }
    while (!(await hold(1)).player.grounded);
    return jumps;
  }
  await hold(1);
  expect(await jumpsInThreePresses()).toBe(1);
  await hold(40, 'right');
  expect([await jumpsInThreePresses(), await jumpsInThreePresses()]).toEqual([2, 2]);
});

test('the builder still refuses a rise that two jumps cannot make', async () => {
  const document = documentAt('double-jump/second-wind.json');
  Object.assign(document.steps[2], { rise: 210 });
  expect(codes(await engineWith('double-jump').level.outline(document))).toEqual(['level/out-of-reach']);
});

test("lock's level is not accepted with its keys taken out, on a budget that wins with them", async () => {
  const document = documentAt('lock/under-lock-and-key.json');
  const { level: runtime } = engineWith('lock');
  const { steps } = await runtime.prove(document);
  expect((await runtime.prove(without(document, 'lock/key'), { budget: 2 * steps })).witness).toBeNull();
});

test('a key opens only the doors of its metal', async () => {
  const door = (x, metal) => extra('solid', x, 400, 20, 160, { 'lock/door': { metal } });
  const extras = [extra('lock/key', 130, 540, 30, 16), door(200, 'gold'), door(300, 'silver')];
  const hold = await playing('lock', level({ extras }));
  expect((await hold(240, 'right')).player.x).toBe(289);
});

describe('Truchet tiles', async () => {
  const { theme: runtime, registry } = engineWith('truchet');
  const types = await runtime.layerTypes();
  const inlay = documentAt('truchet/inlay.json');
  const recipeOf = (document) => resolveTheme(document, createLibrary([]), types, { night: false }).theme;

  test('make a theme that is valid, and accepted with no warning', async () => {
    expect(createRecipeReader(types)(JSON.stringify(inlay)).problems).toEqual([]);
    expect(await runtime.judge({ document: inlay, library: [], neighbours: [] })).toEqual([]);
  });

  test('show in every map', async () => {
    const bare = { ...inlay, layers: inlay.layers.slice(0, 1) };
    const maps = await runtime.paint(recipeOf(inlay), 96, MAP_NAMES);
    const bareMaps = await runtime.paint(recipeOf(bare), 96, MAP_NAMES);
    expect(MAP_NAMES.filter((name) => areSame(maps[name], bareMaps[name]))).toEqual([]);
  });

  test('are paths in the SVG', async () => {
    const painter = new Painter(new LayerSource(registry.layers, nodePaintHost));
    const recipe = recipeOf({ ...inlay, layers: [{ type: 'truchet/tiles', across: 4 }] });
    const svg = await svgOfRecipes([recipe], { painter, size: 64, embed: () => '', title: '', isLit: false });
    expect(svg).toContain('<path');
    expect(svg).not.toContain('<image');
  });
});

describe('leapfrog', () => {
  const runtime = engineWith('leapfrog').board;
  const puzzle = documentAt('leapfrog/last-frog.json');

  test('has a valid puzzle with one first move, which takes all five leaps', async () => {
    expect(createBoardReader(await runtime.rulesets())(JSON.stringify(puzzle)).problems).toEqual([]);
    const proof = await runtime.prove(puzzle);
    expect(proof).toMatchObject({ verdict: 'accepted', findings: [], witness: { firstMoves: ['c4-e4'] } });
    expect((await runtime.prove({ ...puzzle, goal: { ...puzzle.goal, within: 4 } })).verdict).toBe(
      'rejected',
    );
  });

  test('is solved by picking cells, and taken back', async () => {
    const { witness } = await runtime.prove(puzzle);
    let update = await runtime.open(puzzle);
    for (const name of witness.line.flatMap((leap) => leap.split('-')))
      update = await runtime.input({ type: 'pick', name });
    expect(update).toMatchObject({ puzzle: { result: 'solved' }, ending: { winners: [0] } });
    expect((await runtime.input({ type: 'take-back' })).snapshot.pieces).toHaveLength(2);
  });

  test('refuses a leap into the water, and reports a frog that is in it', async () => {
    await runtime.open(puzzle);
    expect((await runtime.input({ type: 'play', action: 'f5-f3' })).refusal).toMatch(/free pad/);
    const { findings } = await runtime.outline({ ...puzzle, position: { frogs: ['d4', 'd5', 'd1'] } });
    expect(findings).toMatchObject([{ code: 'leapfrog/no-seat', pointer: '/position/frogs/2' }]);
  });
});

test('the exporter writes a row for each block, and quotes what must be', async () => {
  const document = level({ steps: [{ rise: 40, gap: 60, bounce: true }] });
  const [{ name, contents }] = await engineWith('csv').tools.export('csv/blocks', document);
  expect(name).toBe('test.csv');
  expect(contents.split('\r\n')).toEqual([
    'kind,x,y,w,h,mechanics,pointer',
    'spawn,80,530,,,,/start',
    'solid,260,520,120,14,"{""bounce"":{""speed"":980}}",/steps/0',
    'goal,307,486,26,34,{},/steps/0',
    '',
  ]);
});

test('the audit names the step that can be made only at its very edge', async () => {
  const steps = [
    { gap: 180, w: 80, assisted: true },
    { gap: 30, w: 80 },
  ];
  const document = level({
    reference: { w: 480, h: 240 },
    floor: 'deadly',
    start: { x: 8, up: 20, w: 60 },
    steps,
  });
  const { audits } = await engineWith('toehold').tools.audit(document, ['toehold/landings']);
  expect(audits['toehold/landings']).toMatchObject({
    summary: '1 step needs a toehold.',
    findings: [{ code: 'toehold/narrow-landing', pointer: '/steps/0' }],
  });
});
