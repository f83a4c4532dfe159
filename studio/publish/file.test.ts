import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listPlayable } from '../editor/pack/zip/list-playable';
import { readEntries } from '../editor/pack/zip/read-entries';
import { LEDGES } from '../engine/document/documents.fixtures';
import { assemble } from './assemble';
import { buildFile } from './file';
import { SLOT } from './file-format';
import { withLooks } from './looks';

const level = (own = {}) => ({ ...JSON.parse(LEDGES), ...own });
const item = (own = {}) => ({ document: level(own), library: [] });
const blank = (path) => `<!-- ${path} -->${SLOT}</script>`;
const host = { asset: async (path) => new TextEncoder().encode(blank(path)) };

const gathered = (own) => ({ items: [item()], plugins: new Map(), addresses: [], sources: [], ...own });
const fileOf = async (own = {}) => (await buildFile(assemble(gathered(own)), host))[0];
const dataIn = (page) => page.slice(page.indexOf(SLOT) + SLOT.length, -'</script>'.length);
const carriedBy = async (own) => JSON.parse(dataIn((await fileOf(own)).contents));
const pageWith = (carried) => `${SLOT}${JSON.stringify(carried)}</script>`;
const opened = async (page) => readEntries(listPlayable(page));

describe('building', () => {
  test('any name and any text come back whole, and add no markup to the page', async () => {
    const awkward = fc.constantFrom('</script>', '<!--', '$&', "$'", '"', '\\', '水', '🙂', '\u2028', '\r\n');
    const property = fc.asyncProperty(fc.string({ unit: fc.oneof(awkward, fc.string()) }), async (name) => {
      const text = `// ${JSON.stringify(name)}\r\n${JSON.stringify(level({ name }))}`;
      const { contents } = await fileOf({
        pack: { name },
        items: [item({ name })],
        sources: [{ name: 'a.json', contents: text }],
      });
      expect(dataIn(contents)).not.toContain('<');
      expect(JSON.parse(dataIn(contents))).toMatchObject({ pack: { name }, items: [{ document: { name } }] });
      expect((await opened(contents)).documents).toEqual([{ path: 'a.json', text }]);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('an id is never a path', async () => {
    expect((await fileOf({ items: [item({ id: '../x' })] })).name).toBe('x.html');
    expect((await fileOf({ pack: { name: '水/../' } })).name).toBe('pack.html');
  });

  test('takes the smallest player that will do', async () => {
    const board = { document: { kind: 'board', id: 'b' }, library: [] };
    const warped = item({ extras: [{ kind: 'portal/gate' }] });
    const plugins = new Map([['portal', { file: '/home/ada/portal.ts', code: 'x' }]]);
    const playerOf = async (pack, ...items) =>
      /standalone(\S*)\.html/.exec((await fileOf({ pack, items, plugins })).contents)[1];
    expect(await playerOf(undefined, item())).toBe('');
    expect(await playerOf(undefined, board)).toBe('-board');
    expect(await playerOf(undefined, warped)).toBe('-plugins');
    expect(await playerOf({}, item())).toBe('-pack');
    expect(await playerOf({}, item(), board)).toBe('-pack-board');
    expect(await playerOf({}, board, warped)).toBe('-pack-plugins');
    const { modules } = await carriedBy({ pack: {}, items: [warped, warped], plugins });
    expect(modules).toEqual([{ name: 'portal', file: 'portal.ts', code: 'x' }]);
    await expect(fileOf({ items: [warped] })).rejects.toThrow('"portal" is not loaded');
  });

  test('paints and holds each theme once, and gives each item an address of its own', async () => {
    const painted = [];
    const wearers = ['a', 'a', 'a-2'].map((id, at) => item({ id, theme: at === 1 ? 'ice' : 'lava' }));
    const items = await withLooks(wearers, async ({ document: { theme } }) => {
      painted.push(theme);
      return { swatches: { light: { image: theme } } };
    });
    const carried = await carriedBy({ pack: {}, items });
    expect(painted).toEqual(['lava', 'ice']);
    expect(carried.swatches.map(({ light }) => light.image)).toEqual(painted);
    expect(carried.items.map(({ address, swatches }) => [address, swatches])).toEqual([
      ['a', 0],
      ['a-3', 1],
      ['a-2', 0],
    ]);
  });

  test.each([
    ['../schemas/level.schema.json', true],
    ['../../node_modules/playproof/schemas/level.schema.json', true],
    ['https://ada.example/level.schema.json', true],
    ['../../home/ada/playproof/schemas/level.schema.json', false],
    ['/home/ada/level.schema.json', false],
    ['file:///home/ada/level.schema.json', false],
    ['C:\\Users\\ada\\level.schema.json', false],
  ])('a $schema of %s leaves the machine: %s', async ($schema, leaves) => {
    const text = `{\n  "$schema": ${JSON.stringify($schema)},\n  // Mine.\n  "kind": "level"\n}`;
    const { contents } = await fileOf({
      items: [item({ $schema })],
      sources: [{ name: 'a.json', contents: text }],
    });
    const [document] = (await opened(contents)).documents;
    expect(contents).not.toContain('schema');
    expect(document.text).toBe(leaves ? text : '{\n  // Mine.\n  "kind": "level"\n}');
  });

  test("refuses a page that is not the player, such as a host's error page", async () => {
    const asset = async () => new TextEncoder().encode('<h1>Not found</h1>');
    await expect(buildFile(assemble(gathered()), { asset })).rejects.toThrow('not the standalone player');
  });
});

describe('opening', () => {
  test('a file from before versions gives its documents and plugins, under plain names', async () => {
    const theme = { kind: 'theme', version: 1, id: 'ember' };
    const modules = [{ file: '../../portal.ts', code: 'throw 1' }];
    const arrival = await opened(pageWith({ level: level({ id: '../x' }), library: [theme, 7], modules }));
    expect(arrival.documents.map(({ path, text }) => [path, JSON.parse(text)])).toEqual([
      ['themes/ember.json', theme],
      ['x.json', level({ id: '../x' })],
    ]);
    expect(arrival.plugins).toEqual([{ path: 'plugins/portal.js', text: 'throw 1' }]);
  });

  test('a stored file of version 1 still opens', async () => {
    const sources =
      'UEsDBBQAAAAIAAAAISjgXzI0HgAAABwAAAAGAAAAYS5qc29uq1ZQys7MS1GyUlDKSS1LzVFSqFXQ11fwTi0o0QMAUEsBAhQAFAAAAAgAAAAhKOBfMjQeAAAAHAAAAAYAAAAAAAAAAAAAAAAAAAAAAGEuanNvblBLBQYAAAAAAQABADQAAABCAAAAAAA=';
    expect((await opened(pageWith({ version: 1, sources }))).documents).toEqual([
      { path: 'a.json', text: '{ "kind": "level" } // Kept.' },
    ]);
  });

  test('says what is wrong with any other', async () => {
    const withSource = async (name, contents) => (await fileOf({ sources: [{ name, contents }] })).contents;
    const whole = await withSource('a.json', LEDGES);
    const carried = JSON.parse(dataIn(whole));
    const flipped = carried.sources.replace(/(?<=^.{80})./, (letter) => (letter === 'A' ? 'B' : 'A'));
    const refusals = [
      ['<h1>Hello</h1><script>alert(1)</script>', 'not a playable file'],
      [blank(''), 'not a playable file'],
      [whole.slice(0, -40), 'damaged or cut short'],
      [pageWith([]), 'damaged'],
      [pageWith({}), 'damaged'],
      [pageWith({ ...carried, sources: '?' }), 'damaged'],
      [pageWith({ ...carried, sources: carried.sources.slice(0, 100) }), 'damaged'],
      [pageWith({ ...carried, sources: flipped }), '“a.json” is damaged'],
      [pageWith({ ...carried, version: 2 }), 'of version 2, and this studio reads up to version 1'],
      [`${SLOT}{"level":{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}}</script>`, 'damaged'],
      [await withSource('../x.json', LEDGES), 'leads out of'],
      [await withSource('a.json', new Uint8Array(5 * 2 ** 20 + 1)), 'limit of 5 MB'],
    ];
    for (const [page, cause] of refusals) await expect(opened(page)).rejects.toThrow(cause);
  });
});
