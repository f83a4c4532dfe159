import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, LEDGES, ledges, playproof } from './cli.fixtures';
import { keepConfigApart } from './with-plugins.fixtures';

keepConfigApart();

const NAME = '</script><img src=x onerror=alert(1)> "$&" 水 🙂';
const PLAIN = ledges;
const RICH = {
  ...PLAIN,
  ...{ id: 'rich', name: { fr: 'Riche', en: NAME }, brief: 'One\nTwo', author: 'A', license: 'CC0-1.0' },
  ...{
    remixedFrom: 'three-ledges',
    theme: 'slate',
    levers: ['resize', 'scheme'],
    physics: { gravity: 2000 },
  },
  steps: [
    { rise: 56, gap: 64, motion: { dx: 12.5 }, orb: true },
    { when: { minW: 900 } },
    { scheme: 'light', edge: 'right', ice: true },
  ],
  extras: [{ kind: 'spike', rect: { ax: 0.333, oy: 20, ow: 50, oh: 16 } }],
  witness: { window: PLAIN.reference, inputs: [{ ticks: 1, hold: [] }] },
};

const STRANGER = `import { definePlugin } from 'playproof/plugin';
const params = { type: 'object', properties: {
  count: { type: 'integer', default: 2 }, huge: { type: 'integer', default: 2 ** 40 }, pace: { type: 'number', default: 3 },
  mood: { type: 'string', enum: ['a b', 'c'], default: 'c' }, beats: { type: 'array', items: { type: 'integer' }, default: [1, 2] },
  stops: { type: 'array', items: { type: 'object', properties: { x: { type: 'number' } } }, default: [{ x: 1 }] },
  lamp: { type: 'object', properties: { on: { type: 'boolean', default: false } } } } };
const words = { title: 'It', description: 'For a test.', hint: 'None.' };
export default definePlugin({ name: 'acme', apiVersion: 1, mechanics: [
  { name: 'it', ...words, params }, { name: 'it-count', ...words, params: { type: 'string' } }] });`;

async function exported(level, format, ...flags) {
  const at = folderOf({ 'a.json': level, 'acme.ts': STRANGER });
  const plugin = JSON.stringify(level).includes('acme/') ? ['--plugin', at('acme.ts')] : [];
  const { json, err } = await playproof(
    'export',
    at('a.json'),
    '--to',
    format,
    '-o',
    at('out'),
    '--json',
    ...plugin,
    ...flags,
  );
  expect(json.files, err).toHaveLength(1);
  const text = readFileSync(json.files[0], 'utf8');
  return { text, file: JSON.parse(text), notes: json.notes.map(({ note }) => note) };
}

const objectsOf = (map) => map.layers.flatMap(({ objects }) => objects).sort((a, b) => a.id - b.id);
const propertiesOf = ({ properties }) =>
  Object.fromEntries(properties.map(({ name, type, value }) => [name, [type, value]]));
const entitiesOf = (project) => project.levels[0].layerInstances[0].entityInstances;
const fieldsOf = ({ fieldInstances }) =>
  Object.fromEntries(
    fieldInstances.map(({ __identifier, __type, __value }) => [__identifier, [__type, __value]]),
  );
const subjectsOf = (notes) => notes.map((note) => /^\w+/.exec(note)[0]);

/** What LDtk's schema cannot check. */
function expectSoundIds(project) {
  const { layers, entities, enums, levelFields } = project.defs;
  const [level] = project.levels;
  const [layer] = level.layerInstances;
  const owners = [{ fieldDefs: levelFields }, ...entities];
  const uids = [level, ...layers, ...entities, ...enums, ...owners.flatMap(({ fieldDefs }) => fieldDefs)].map(
    ({ uid }) => uid,
  );
  const iids = [
    project.dummyWorldIid,
    ...[project, level, layer, ...layer.entityInstances].map(({ iid }) => iid),
  ];
  for (const ids of [uids, iids]) expect(new Set(ids).size).toBe(ids.length);
  expect(Math.max(...uids)).toBeLessThan(project.nextUid);
  for (const iid of iids) expect(iid).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect([layer.levelId, layer.layerDefUid]).toEqual([level.uid, layers[0].uid]);
  for (const defs of [[level], entities, enums, ...owners.map(({ fieldDefs }) => fieldDefs)]) {
    const names = defs.map(({ identifier }) => identifier);
    expect(names).toEqual([...new Set(names)].filter((name) => /^[A-Za-z_]\w*$/.test(name)));
  }
  for (const instance of [level, ...layer.entityInstances]) {
    const def = instance === level ? owners[0] : entities.find(({ uid }) => uid === instance.defUid);
    expect(def.identifier).toBe(instance.__identifier);
    expect(instance.fieldInstances.map(({ defUid }) => defUid)).toEqual(def.fieldDefs.map(({ uid }) => uid));
    instance.fieldInstances.forEach(({ __value, realEditorValues }, at) => {
      const { type, isArray } = def.fieldDefs[at];
      const inEditor = realEditorValues.map(({ params }) => params[0]);
      expect(isArray ? inEditor : (inEditor[0] ?? (type === 'F_Bool' ? false : null))).toEqual(__value);
      const choices = enums.find(({ uid }) => type === `F_Enum(${uid})`)?.values.map(({ id }) => id);
      if (type.startsWith('F_Enum')) expect(choices).toEqual(expect.arrayContaining(inEditor));
    });
  }
}

test('a Tiled map holds the blocks that inspect gives at that size, the credit, and typed properties', async () => {
  const { file, notes } = await exported(RICH, 'tiled', '--window', '797x443');
  const { spawn, blocks } = (
    await playproof('inspect', folderOf({ 'a.json': RICH })('a.json'), '--json', '--window', '797x443')
  ).json;
  const objects = objectsOf(file);
  expect([file.width * file.tilewidth, file.height * file.tileheight]).toEqual([797, 443]);
  expect(objects.map(({ type, x, y, width, height }) => [type, x, y, width, height])).toEqual([
    ['spawn', spawn.x, spawn.y, 0, 0],
    ...blocks.filter(({ present }) => present).map(({ kind, x, y, w, h }) => [kind, x, y, w, h]),
  ]);
  expect(objects.at(-1).id).toBeLessThan(file.nextobjectid);
  expect(propertiesOf(objects[1])).toMatchObject({
    motion: ['bool', true],
    'motion.dx': ['float', 12.5],
    'motion.dy': ['float', 0],
  });
  expect(propertiesOf(file)).toMatchObject({
    ...{ name: ['string', NAME], 'name.fr': ['string', 'Riche'], brief: ['string', 'One\nTwo'] },
    ...{ author: ['string', 'A'], license: ['string', 'CC0-1.0'], remixedFrom: ['string', 'three-ledges'] },
    ...{ 'physics.gravity': ['float', 2000], 'physics.runSpeed': ['float', 260] },
    ...{ levers: ['string', 'resize,scheme'], notes: ['string', notes.join('\n')] },
  });
});

test('an LDtk project has sound ids, and each value for games and for the editor', async () => {
  const { file, notes } = await exported(RICH, 'ldtk', '--window', '797x443');
  expectSoundIds(file);
  expect(fieldsOf(file.levels[0])).toMatchObject({
    name: ['String', NAME],
    levers: ['Array<String>', ['resize', 'scheme']],
    notes: ['String', notes.join('\n')],
  });
  expect(
    entitiesOf(file)
      .filter(({ __identifier }) => __identifier === 'Solid')
      .map(fieldsOf),
  ).toMatchObject([
    { motion_dx: ['Float', 12.5], ice: ['Bool', false], scheme: ['LocalEnum.Scheme', null] },
    { motion_dx: ['Float', null], ice: ['Bool', true], scheme: ['LocalEnum.Scheme', 'light'] },
  ]);
  expect(entitiesOf(file).at(-1)).toMatchObject({ __identifier: 'Spike', px: [265, 20], width: 50 });
});

test('the notes speak only of what this level has', async () => {
  expect(subjectsOf((await exported(PLAIN, 'ldtk')).notes)).toEqual(['Edges']);
  const { notes } = await exported(RICH, 'ldtk', '--window', '797x443');
  expect(subjectsOf(notes).join(' ')).toBe(
    'Anchors Size Absent Levers Mechanics Light Edges Rounding Theme Witness',
  );
  expect(notes).toContain('Absent at 797 × 443, and so left out: 1 block (/steps/1).');
  expect(subjectsOf((await exported(RICH, 'tiled')).notes)).not.toEqual(expect.arrayContaining(['Absent']));
  const turned = await exported({ ...PLAIN, designedFor: 2, levers: ['turn'] }, 'tiled');
  expect(subjectsOf(turned.notes)).toContain('Quarter');
  expect(propertiesOf(objectsOf(turned.file)[1]).facing).toEqual(['int', 2]);
});

test('ids outlast a new size and a new block, and another level shares no iid', async () => {
  const grown = { ...RICH, extras: [...RICH.extras, { kind: 'wind', rect: { ow: 50, oh: 50 } }] };
  const idsOf = {
    tiled: (map) =>
      objectsOf(map).map((object) => `${object.id} ${object.type} ${propertiesOf(object).pointer}`),
    ldtk: (project) =>
      entitiesOf(project).flatMap((each) => [
        each.iid,
        each.defUid,
        ...each.fieldInstances.map(({ defUid }) => defUid),
      ]),
  };
  for (const format of ['tiled', 'ldtk']) {
    const small = await exported(RICH, format, '--window', '800x440');
    expect((await exported(RICH, format, '--window', '800x440')).text).toBe(small.text);
    expect(idsOf[format]((await exported(grown, format)).file)).toEqual(
      expect.arrayContaining(idsOf[format](small.file)),
    );
  }
  const [one, other] = [await exported(RICH, 'ldtk'), await exported({ ...RICH, id: 'other' }, 'ldtk')];
  expect(one.text.match(/(?<=id": ")[\da-f-]{36}/g).filter((iid) => other.text.includes(iid))).toEqual([]);
});

test("a stranger's mechanic is typed by its own schema", async () => {
  const level = { ...PLAIN, steps: [{ 'acme/it': true, 'acme/it-count': NAME }, {}] };
  const tiled = await exported(level, 'tiled');
  expect(propertiesOf(objectsOf(tiled.file)[1])).toEqual({
    ...{ 'acme/it': ['bool', true], 'acme/it.count': ['int', 2], 'acme/it.huge': ['float', 2 ** 40] },
    ...{ 'acme/it.pace': ['float', 3], 'acme/it.mood': ['string', 'c'], 'acme/it.lamp.on': ['bool', false] },
    ...{ 'acme/it.beats': ['string', '[1,2]'], 'acme/it.stops': ['string', '[{"x":1}]'] },
    ...{ 'acme/it-count': ['string', NAME], pointer: ['string', '/steps/0'] },
  });
  const { file, notes } = await exported(level, 'ldtk');
  expectSoundIds(file);
  expect(fieldsOf(entitiesOf(file)[1])).toMatchObject({
    ...{ acme_it_count: ['Int', 2], acme_it_count2: ['String', NAME] },
    ...{ acme_it_beats: ['Array<Int>', [1, 2]], acme_it_mood: ['String', 'c'] },
  });
  expect(notes).toContain('Lists: written as JSON text in acme/it.stops.');
});

test('OUT is a folder, or the one file when it ends as that does', async () => {
  const at = folderOf({
    'in/a.json': PLAIN,
    'in/b.json': RICH,
    'in/t.json': { kind: 'theme', version: 1, id: 't', extends: 'slate' },
  });
  const exporting = (path, to, out) => playproof('export', at(path), '--to', to, '-o', at(out));
  mkdirSync(at('old.tmj'));
  const one = await exporting('in/a.json', 'tiled', 'new/Map.TMJ');
  expect([one.out, one.err]).toEqual([
    `Wrote ${at('new/Map.TMJ')}.\n`,
    expect.stringContaining('  - Edges: '),
  ]);
  await exporting('in/a.json', 'tiled', 'old.tmj');
  await exporting('in', 'ldtk', 'v1.2');
  const many = await exporting('in', 'ldtk', 'all.ldtk');
  expect([many.code, many.err]).toEqual([2, expect.stringContaining('Give -o a folder')]);
  expect(
    readdirSync(at(), { recursive: true })
      .filter((name) => !name.startsWith('in'))
      .sort(),
  ).toEqual([
    'new',
    'new/Map.TMJ',
    'old.tmj',
    'old.tmj/ledges.tmj',
    'v1.2',
    'v1.2/ledges.ldtk',
    'v1.2/rich.ldtk',
  ]);
});

test('a map may be named .json, but not as a format that it is not', async () => {
  const at = folderOf({ 'a.json': PLAIN });
  const exporting = (out) => playproof('export', at('a.json'), '--to', 'tiled', '-o', at(out));
  await exporting('map.json');
  expect(JSON.parse(readFileSync(at('map.json'), 'utf8')).type).toBe('map');
  const xml = await exporting('map.tmx');
  expect([xml.code, xml.err]).toEqual([2, expect.stringContaining('is .tmj, not .tmx')]);
  expect((await exporting('a.json')).code).toBe(2);
  expect(readdirSync(at()).sort()).toEqual(['a.json', 'map.json']);
});

test('pack.json stands for its folder, and a level that the builder refuses is written with its problem', async () => {
  const at = folderOf({
    'pack.json': { kind: 'pack', version: 1, id: 'drafts' },
    'far.json': { ...PLAIN, id: 'far', steps: [{ rise: 400 }] },
  });
  const exporting = (...flags) =>
    playproof('export', at('pack.json'), '--to', 'ldtk', '-o', at('out'), ...flags);
  const based = await exporting('--base', 'https://example.org/');
  expect([based.code, based.err]).toEqual([2, expect.stringContaining('takes no --base')]);
  const { code, err } = await exporting();
  expect([code, err, readdirSync(at('out'))]).toEqual([
    0,
    expect.stringContaining('level/out-of-reach'),
    ['far.ldtk'],
  ]);
});

test.each(['tiled', 'ldtk', 'glb', 'html', 'site'])(
  '%s refuses the id ../x, and writes nothing for its folder',
  async (to) => {
    const at = folderOf({ 'in/a.json': PLAIN, 'in/b.json': { ...PLAIN, id: '../x' } });
    const { code, err } = await playproof('export', at('in'), '--to', to, '-o', at('deep/out'));
    expect([code, err, readdirSync(at())]).toEqual([1, expect.stringContaining('b.json'), ['in']]);
  },
);

test('an export never replaces the document that it reads', async () => {
  const at = folderOf({ 'a.tmj': LEDGES });
  const { code } = await playproof('export', at('a.tmj'), '--to', 'tiled', '-o', at('a.tmj'));
  expect([code, readFileSync(at('a.tmj'), 'utf8')]).toEqual([2, LEDGES]);
});
