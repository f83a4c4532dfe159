// All that version 1 stored still opens, and means the same. The samples and the figures here never change.
// See also e2e/compat.test.ts for browser storage, and released-runs.test.ts for a run over each mechanic.
import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { listPlayable } from '../editor/pack/zip/list-playable';
import { listZip } from '../editor/pack/zip/list-zip';
import { readEntries } from '../editor/pack/zip/read-entries';
import { decodeLink } from '../engine/document/link';
import { check, load, render, replay } from '../index';
import { readLink } from '../player/read-link';
import { folderOf, ledges, playproof } from './cli.fixtures';
import { keepConfigApart } from './with-plugins.fixtures';

keepConfigApart();

const PACK = 'compat/v1/pack';
const plugins = [`${PACK}/springs.ts`];

const sample = (path) => readFileSync(`compat/v1/${path}`, 'utf8');
const written = (path) => parse(sample(`pack/${path}.json`));
const inPack = (level) => ({ ...level, physics: { runSpeed: 270, ...level.physics } });
const witnessOf = (id) => JSON.parse(sample(`witnesses/${id}.json`));

const LEVELS = ['stroll', 'medley', 'elbow', 'causeway', 'ferry', 'cliff'].map((id) => `levels/${id}`);
const BOARDS = ['push', 'flock', 'lane', 'frogs'].map((id) => `boards/${id}`);
const [CINDER, POOL, SPECKLED] = ['looks/cinder', 'looks/pool', 'looks/speckled'];
const DOCUMENTS = [...LEVELS, ...BOARDS, CINDER, POOL, SPECKLED];

test('the pack is accepted in its order, with its plugin', async () => {
  const results = await check(PACK, { trust: true });
  expect(results.map(({ file, verdict }) => [file.replaceAll('\\', '/'), verdict])).toEqual(
    ['pack', ...DOCUMENTS].map((path) => [`${PACK}/${path}.json`, 'accepted']),
  );
});

test.each([
  ['stroll', { tick: 169, x: 406.41666666666663, y: 290, vx: 270, vy: 0 }],
  ['medley', { tick: 424, x: 701.277200597288, y: 240, vx: -270, vy: 0 }],
  ['elbow', { tick: 301, x: 330.8888888888889, y: 610, vx: 270, vy: 0 }],
  ['causeway', { tick: 897, x: 2078.416666666667, y: 390, vx: 270, vy: 0 }],
  ['ferry', { tick: 271, x: 527.6527777777778, y: 56.01250000000001, vx: 270, vy: 129.5 }],
  ['cliff', { tick: 285, x: 436.69444444444457, y: 200, vx: 270, vy: 0 }, { plugins }],
])('the level %s opens whole, and its run wins at the same tick and place', async (id, end, options) => {
  const { level } = await load(`${PACK}/levels/${id}.json`, options);
  expect(level).toEqual(inPack(written(`levels/${id}`)));
  const { outcome, frames } = await replay(level, witnessOf(id), options);
  expect([outcome, frames.at(-1)]).toEqual(['won', end]);
});

test.each([
  ['push', { black: ['c2', 'e8', 'e9'], white: ['a2'], turn: 'white', ejected: { black: 0, white: 6 } }],
  [
    'flock',
    {
      ...{ phase: 'A', round: 2, dice: [1, 4], black: ['castle', 'ship', 'ducks-2', 'guildhall'] },
      players: [{ workers: 0, silver: 1, goods: [5, 6, 6], score: 28 }],
    },
  ],
  ['lane', { hero: 'b3', sheep: [], deer: ['c1'], boats: ['a6'], gathered: 1, steps: 2 }],
  ['frogs', { frogs: ['d3'] }, { plugins }],
])('the puzzle %s opens whole, and its line wins in the same position', async (id, position, options) => {
  const { board } = await load(`${PACK}/boards/${id}.json`, options);
  expect(board).toEqual(written(`boards/${id}`));
  const { outcome, frames } = await replay(board, witnessOf(id), options);
  expect([outcome, frames.at(-1).position]).toMatchObject(['won', position]);
});

test.each([
  [CINDER, {}, [73, 74, 77, 118, 119, 123, 86, 87, 91, 108, 109, 113, 157]],
  [CINDER, { night: true }, [73, 74, 77, 118, 119, 123, 86, 87, 91, 108, 109, 113, 178]],
  [POOL, { plugins }, [22, 80, 104, 79, 147, 163, 28, 94, 117, 37, 113, 137, 137]],
  [SPECKLED, {}, [68, 84, 125, 159, 170, 196, 95, 102, 122, 20, 24, 36, 255]],
])(
  '%s opens whole, and paints the same four pixels and strongest red (%#)',
  async (path, options, colours) => {
    const { theme, skin, library } = await load(`${PACK}/${path}.json`, { plugins: options.plugins });
    expect(theme ?? skin).toEqual(written(path));
    const { data, width, channels } = decode(await render(theme ?? skin, { size: 64, library, ...options }));
    const diagonal = [12, 24, 40, 52].flatMap((at) => [
      ...data.slice((at * width + at) * channels).slice(0, 3),
    ]);
    const found = [...diagonal, Math.max(...data.filter((_, at) => at % channels === 0))];
    // Canvases differ a little at the edges of marks.
    expect(found).toEqual(colours.map((value) => expect.closeTo(value, -1)));
  },
);

test("the plugin's audit and exporter give what they gave", async () => {
  const cliff = [`${PACK}/levels/cliff.json`, '--trust'];
  const audited = await playproof('audit', ...cliff, '--only', 'springs/needed');
  expect(audited).toMatchObject({ code: 0, out: expect.stringContaining('No run was found without them.') });
  const out = folderOf();
  expect(await playproof('export', ...cliff, '--to', 'springs/csv', '-o', out())).toMatchObject({ code: 0 });
  expect(readFileSync(out('cliff.csv'), 'utf8')).toContain('solid,240,430,120,14\nsolid,410,230,120,14\n');
});

describe('a link', () => {
  const library = [written(CINDER), written(SPECKLED)];
  const stroll = { value: inPack(written('levels/stroll')), library };
  const CONTENTS = {
    first: { value: ledges, library: [] },
    'first-run': {
      ...{ value: ledges, library: [] },
      run: {
        window: { w: 1000, h: 560 },
        inputs: [
          { ticks: 30, hold: ['right'] },
          { ticks: 24, hold: ['right', 'jump'] },
        ],
      },
    },
    level: stroll,
    run: { ...stroll, run: witnessOf('stroll') },
    board: { value: written('boards/push'), library },
    theme: { value: written(CINDER), library: [written(SPECKLED)] },
    plugin: {
      ...{ value: inPack(written('levels/cliff')), library: [] },
      addresses: [
        {
          name: 'springs',
          url: 'https://example.org/springs-1.ts',
          hash: '9faeb5f5be3e00bd668cd3497d1b776273bae68cc52da55bc076a3e86af83908',
        },
      ],
    },
  };

  test.each(readdirSync('compat/v1/links'))('%s reads the same in Node and in the player', async (file) => {
    const [link, contents] = [sample(`links/${file}`).trim(), CONTENTS[file.replace('.txt', '')]];
    expect(decodeLink(link)).toEqual(contents);
    expect(await readLink(link)).toEqual(contents);
    const { level, board, theme } = await load(link, contents.addresses && { plugins });
    expect(level ?? board ?? theme).toEqual(contents.value);
  });
});

describe('the studio takes in', () => {
  const textsOf = (files) => files.map(({ text }) => text);
  const sources = (paths) => paths.map((path) => sample(`pack/${path}.json`));
  const SPRINGS = sample('pack/springs.ts');

  const open = (name) => readEntries(listPlayable(sample(`playable/${name}.html`)));

  test.each([
    ['level', ['levels/stroll', CINDER, SPECKLED], []],
    ['plugin', ['levels/cliff'], [SPRINGS]],
  ])("the playable file %s.html, with its pack's physics written in", async (name, paths, scripts) => {
    const arrival = await open(name);
    const alone = (text) => text.replace(/"reference": .*?\},(\s+)/, '$&"physics": { "runSpeed": 270 },$1');
    expect(textsOf(arrival.documents).sort()).toEqual(sources(paths).map(alone).sort());
    expect(textsOf(arrival.plugins)).toEqual(scripts);
  });

  test("a pack's playable file, as its author wrote it", async () => {
    const arrival = await open('pack');
    expect(textsOf(arrival.documents)).toEqual(sources(['levels/stroll', 'boards/push', CINDER, SPECKLED]));
    expect(JSON.parse(arrival.pack.text).physics).toEqual({ runSpeed: 270 });
  });

  test('the zip, as its author wrote it', async () => {
    const arrival = await readEntries(listZip(readFileSync('compat/v1/pack.zip')));
    expect(textsOf(arrival.documents)).toEqual(sources(DOCUMENTS));
    expect([textsOf(arrival.plugins), arrival.leftOut]).toEqual([[SPRINGS], []]);
    expect(JSON.parse(arrival.pack.text)).toEqual({ ...written('pack'), plugins: ['./plugins/springs.ts'] });
  });
});
