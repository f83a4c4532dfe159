import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { expect, test } from 'vitest';
import { folderOf, ledges, playproof } from './cli.fixtures';

const board = (fields) => ({
  kind: 'board',
  version: 1,
  id: 'it',
  ruleset: 'marbles',
  position: { black: ['e7', 'e8'], white: ['e9', 'a1'] },
  ...fields,
});
const theme = (id, layers, fields = {}) => ({
  kind: 'theme',
  version: 1,
  id,
  palette: { surface: '#808080' },
  layers,
  ...fields,
});
const HILL = theme('hill', [
  { type: 'gradient', shape: 'radial', from: [320, 320], to: [520, 320], height: -4 },
]);

/** Exports it, and has Khronos's validator find neither an error nor a warning. */
async function modelOf(document, { beside = [], flags = [] } = {}) {
  const at = folderOf({
    'it.json': document,
    ...Object.fromEntries(beside.map((each) => [`${each.id}.json`, each])),
  });
  const result = await playproof(
    'export',
    at('it.json'),
    '--to',
    'glb',
    '--size',
    '32',
    '-o',
    at('out'),
    ...flags,
  );
  expect(result.code, result.err).toBe(0);
  const [name] = readdirSync(at('out'));
  const file = new Uint8Array(readFileSync(at(`out/${name}`)));
  const { issues } = await validateBytes(file);
  expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);

  const end = 20 + new DataView(file.buffer).getUint32(12, true);
  const json = JSON.parse(new TextDecoder().decode(file.subarray(20, end)));
  function bytesOf(view) {
    const { byteOffset, byteLength } = json.bufferViews[view];
    return file.slice(end + 8 + byteOffset, end + 8 + byteOffset + byteLength);
  }
  const node = (wanted) => json.nodes.find((each) => each.name === wanted);
  const body = (wanted) => json.meshes[node(wanted).mesh].primitives[0];
  function values(wanted, attribute) {
    const { bufferView, count } = json.accessors[body(wanted).attributes[attribute]];
    const all = new Float32Array(bytesOf(bufferView).buffer);
    const width = all.length / count;
    return Array.from({ length: count }, (_, at) => [...all.subarray(width * at, width * (at + 1))]);
  }
  const bounds = (wanted) => json.accessors[body(wanted).attributes.POSITION];
  const material = (wanted) => json.materials[body(wanted).material];
  const image = ({ index }) => decode(bytesOf(json.images[json.textures[index].source].bufferView));
  return { json, node, values, bounds, material, image, said: result.out + result.err, at };
}

const near = (numbers) => numbers.map((each) => expect.closeTo(each, 4));

test('a marble board after its moves: cups 4 cm apart, marbles in them and in the gutter, lines and light', async () => {
  const lines = theme('lines', [
    { type: 'path', form: 'resin' },
    { type: 'path', form: 'tube', glow: 1, color: '#ff4000' },
  ]);
  const { json, node, bounds, material, values } = await modelOf(
    board({ theme: 'lines', skin: 'ink', moves: ['e7e8'] }),
    { beside: [lines] },
  );
  const pieces = node('pieces').children.map((index) => json.nodes[index].name);
  expect(pieces.sort()).toEqual(['black-e8', 'black-e9', 'white-a1', 'white-ejected-1']);
  const [x, floor, z] = node('cell-e8').translation;
  expect([x, z]).toEqual(near([0.12, 0]));
  expect(floor).toBeLessThan(bounds('field').max[1] - 0.004);
  expect(node('black-e8').translation).toEqual(near([x, floor + bounds('black-e8').max[1], z]));
  expect(bounds('frame').min[1]).toBeCloseTo(0);
  expect(bounds('resin').max[1]).toBeGreaterThan(bounds('field').max[1]);
  expect(material('tube').emissiveTexture).toEqual(material('field').emissiveTexture);
  expect(material('field').emissiveFactor).toEqual([1, 1, 1]);
  expect(json.asset.copyright).toContain('Skin "Ink"');

  // On the flat, u runs east, and the normal map's green must point north, up the picture.
  const tangents = values('field', 'TANGENT');
  const flat = values('field', 'NORMAL').flatMap(([, up], at) => (up === 1 ? [tangents[at]] : []));
  expect(flat.filter(([east, , , sign]) => east > 0.9 && sign === 1).length / flat.length).toBeGreaterThan(
    0.95,
  );
});

test("the theme's height raises the field and a block's front, and its maps are those of render", async () => {
  const beside = [HILL, theme('flat', [])];
  const [hill, flat] = [
    await modelOf(board({ theme: 'hill' }), { beside }),
    await modelOf(board({ theme: 'flat' }), { beside }),
  ];
  const riseOf = ({ node }) => node('cell-e5').translation[1] - node('cell-e1').translation[1];
  expect(riseOf(flat)).toBe(0);
  expect(riseOf(hill)).toBeGreaterThan(0.002);
  expect(hill.bounds('field').max[1]).toBeGreaterThan(flat.bounds('field').max[1] + 0.001);
  expect(hill.material('field').emissiveTexture).toBeUndefined();

  await playproof(
    'render',
    hill.at('hill.json'),
    '--map',
    'normal',
    '--size',
    '32',
    '-o',
    hill.at('normal.png'),
  );
  const rendered = decode(readFileSync(hill.at('normal.png'))).data.filter((_, at) => at % 4 < 3);
  expect(hill.image(hill.material('field').normalTexture).data).toEqual(rendered);

  const fronts = [];
  for (const { id } of beside)
    fronts.push((await modelOf({ ...ledges, theme: id }, { beside })).bounds('floor').max[2]);
  expect(fronts[0]).toBeGreaterThan(fronts[1] + 0.002);
});

test('a board of tiles has its terrain, dice and pieces, and a large one is cut round the action', async () => {
  const estates = await modelOf(board({ ruleset: 'estates', position: undefined }));
  const cells = estates.node('cells').children.map((index) => estates.json.nodes[index]);
  expect(cells.length).toBeGreaterThan(18);
  expect(cells.every(({ mesh, extras }) => mesh !== undefined && extras.terrain && extras.die)).toBe(true);
  expect(estates.json.asset.copyright).not.toContain('Skin');

  const wander = await modelOf(board({ ruleset: 'wander', position: undefined }), {
    flags: ['--set', 'reach=1'],
  });
  expect(wander.node('cells').children).toHaveLength(7);
  expect(wander.said).toContain("It holds 7 of the board's");
  const pieces = wander.node('pieces').children.map((index) => wander.json.nodes[index].translation);
  expect(pieces).toContainEqual([...near([0]), expect.any(Number), ...near([0])]);
});

test('a level at a window: a named node where inspect puts each block, with its mechanics', async () => {
  const rect = (ox) => ({ ox, oy: 40, ow: 60, oh: 30 });
  const level = {
    ...ledges,
    floor: 'deadly',
    start: { x: 20, up: 60 },
    steps: [
      { rise: 40, gap: 60, ice: true },
      { rise: 40, gap: 60, bounce: true },
      { rise: 40, gap: 60 },
    ],
    extras: [
      ...['spike', 'orb', 'wind', 'checkpoint'].map((kind, at) => ({ kind, rect: rect(100 * at) })),
      { kind: 'solid', rect: { ...rect(-60), ax: 1 }, conveyor: true },
      { kind: 'solid', rect: rect(500), when: { minW: 900 } },
    ],
  };
  const { json, node, bounds, said, at } = await modelOf(level, { flags: ['--window', '800x600'] });
  const { blocks } = (await playproof('inspect', at('it.json'), '--window', '800x600', '--json')).json;
  const kept = blocks.filter(({ pointer }) => pointer !== '/extras/5');
  expect(json.nodes.filter(({ extras }) => extras.pointer)).toMatchObject(
    kept.map(({ kind, pointer, x, y, w, h }) => ({
      name: `${kind}${pointer.replaceAll('/', '-')}`,
      mesh: expect.any(Number),
      translation: near([(x + w / 2) / 20, (600 - y - h / 2) / 20, 0]),
      extras: { kind, pointer },
    })),
  );
  expect(bounds('solid-extras-4').max).toEqual(near([1.5, 0.75, 1]));
  expect(node('solid-steps-1').extras.mechanics.bounce.speed).toBeGreaterThan(0);
  expect(node('floor').extras.role).toBe('hazard');
  expect(said).toContain('at 800×600 is left out: /extras/5.');
});

test('a level that turns is valid, hostile words stay text, and a hostile id is refused', async () => {
  const name = '</script><img src=x onerror=alert(1)> "$&" 雪 🎲';
  const step = { rise: 40, gap: 44 };
  const segments = [0, 3, 2].map((designedFor) => ({
    designedFor,
    steps: [
      { ...step, catch: designedFor > 0 },
      { ...step, pivot: designedFor !== 2 },
    ],
  }));
  const credit = { id: 'x', name, author: name, license: 'CC0-1.0', theme: 'onyx' };
  const level = { ...ledges, ...credit, levers: ['turn'], steps: undefined, segments };
  const { json, node, at } = await modelOf(level);
  expect(node('solid-segments-2-steps-0').rotation.map(Math.abs)).toEqual(near([0, 0, 1, 0]));
  expect(node('x').extras.title).toBe(name);
  expect(json.asset.copyright).toBe(`Level "${name}" by ${name}. Licence: CC0-1.0. Theme "Onyx".`);

  writeFileSync(at('it.json'), JSON.stringify({ ...level, id: '../x' }));
  const { code } = await playproof('export', at('it.json'), '--to', 'glb', '-o', at('other'));
  expect([code, readdirSync(at())]).toEqual([1, ['it.json', 'out']]);
});

test('a theme that cannot be painted is reported where it is named, and nothing is written', async () => {
  const at = folderOf({
    'it.json': board({ theme: 'torn' }),
    'torn.json': theme('torn', [{ type: 'gradient', colors: '$nothing' }]),
  });
  const { code, json } = await playproof('export', at('it.json'), '--to', 'glb', '-o', at('out'), '--json');
  expect([code, existsSync(at('out'))]).toEqual([1, false]);
  expect(json.problems).toMatchObject([
    { pointer: '/theme', message: expect.stringMatching(/nothing.*theme "torn"/) },
  ]);
});
