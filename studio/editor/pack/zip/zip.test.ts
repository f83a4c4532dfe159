import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { listZip } from './list-zip';
import { readEntries } from './read-entries';
import { standingAlone } from './standing-alone';
import { writeZip } from './write-zip';

const level = (name = 'A') => JSON.stringify({ kind: 'level', id: 'a', name });
const zipOf = (files, options = {}) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, body]) => [path, typeof body === 'string' ? strToU8(body) : body]),
    ) as never,
    options,
  );
const open = async (zip) => readEntries(listZip(zip));
const pathsOf = (files) => files.map(({ path }) => path);

/** Sets a field of the last entry in the directory. */
function patched(zip, offset, value) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(value, copy.lastIndexOf('PK\x01\x02', undefined, 'latin1') + offset);
  return copy;
}

test('a round trip keeps every text byte for byte, and the order', async () => {
  const title = fc.oneof(
    fc.constantFrom('</script><b>', '"$&" \\', 'Été', '迷路', '😀'),
    fc.string({ unit: 'grapheme' }),
  );
  const text = fc
    .tuple(title, fc.constantFrom('', '\n', '\r\n', '\t// é\r', ' , broken'))
    .map(([name, end]) => level(name) + end);
  const path = fc
    .tuple(fc.constantFrom('', 'world 1/', 'été/'), fc.constantFrom('a', 'b', '迷路', '__proto__'))
    .map((parts) => `${parts.join('')}.json`);
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(fc.record({ path, text }), { selector: (file) => file.path }),
      title,
      async (documents, name) => {
        const pack = {
          path: 'pack.json',
          text: `// Ours\r\n${JSON.stringify({ name, documents: pathsOf(documents) })}`,
        };
        const plugins = [{ path: 'plugins/p.ts', text: `\uFEFFexport default ${JSON.stringify(name)};\r\n` }];
        const zip = writeZip('pack', [pack, ...documents, ...plugins], { level: {}, pack: {} });
        expect(await open(zip)).toEqual({ pack, documents, plugins, leftOut: [], guessed: [] });
      },
    ),
    { seed: 11, numRuns: 60 },
  );
});

test('VS Code is told the schema of each file', () => {
  const files = [
    { path: 'a.json', text: level() },
    { path: 'b.json', text: '{ "kind": "theme" }' },
  ];
  const held = unzipSync(writeZip('p', files, { level: { title: 'Level' }, theme: { title: 'Theme' } }));
  const json = (path) => JSON.parse(Buffer.from(held[`p/${path.replace('./', '')}`]).toString());
  const tied = json('.vscode/settings.json')['json.schemas'].map(({ fileMatch, url }) => [
    fileMatch,
    json(url).title,
  ]);
  expect(tied).toEqual([
    [['/a.json'], 'Level'],
    [['/b.json'], 'Theme'],
  ]);
});

test('a plugin from outside a served folder is brought inside', () => {
  const plugin = { key: 'k', file: '../far/portal.ts', text: 'code', isOn: true };
  const files = [
    { path: 'pack.json', text: '{ "plugins": ["../far/portal.ts"] }' },
    { path: plugin.file, text: plugin.text },
  ];
  expect(standingAlone(files, [plugin])).toEqual([
    { path: 'pack.json', text: '{ "plugins": ["./plugins/portal.ts"] }' },
    { path: 'plugins/portal.ts', text: 'code' },
  ]);
});

test('wrapping folders, litter, backslashes and other encodings are seen through', async () => {
  const arrival = await open(
    zipOf({
      'out/My pack/': new Uint8Array(),
      'out\\My pack\\wide.json': Buffer.from(`\uFEFF${level('迷路')}`, 'utf16le'),
      'out/My pack/latin.json': Buffer.from(level('Été'), 'latin1'),
      'out/My pack/marked.json': `\uFEFF${level()}`,
      'out/My pack/package.json': '{ "name": "other" }',
      'out/My pack/binary.json': new Uint8Array([1, 2, 0, 3]),
      'out/My pack/node_modules/x/a.json': level(),
      'out/My pack/._latin.json': 'x',
      '__MACOSX/out/latin.json': 'x',
      '.DS_Store': 'x',
    }),
  );
  expect(arrival).toEqual({
    documents: [
      { path: 'latin.json', text: level('Été') },
      { path: 'marked.json', text: level() },
      { path: 'wide.json', text: level('迷路') },
    ],
    plugins: [],
    leftOut: ['binary.json', 'package.json'],
    guessed: ['latin.json'],
  });
});

test('a name in the code page of DOS is read', async () => {
  const zip = Buffer.from(
    Buffer.from(zipOf({ 'caf#.json': level() }))
      .toString('latin1')
      .replaceAll('caf#', 'caf\x82'),
    'latin1',
  );
  expect(pathsOf((await open(zip)).documents)).toEqual(['café.json']);
});

test.each(['../a.json', 'p/../../a.json', '/etc/a.json', 'C:\\a.json', '..\\a.png'])(
  '%s is refused by name',
  async (path) => {
    await expect(open(zipOf({ 'ok.json': level(), [path]: level() }))).rejects.toThrow(`“${path}” leads out`);
  },
);

test('a bomb is refused by what it claims, or else as soon as the claim proves false', async () => {
  const bomb = zipOf({ 'big.json': new Uint8Array(6 * 2 ** 20).fill(32) }, { level: 1 });
  await expect(open(bomb)).rejects.toThrow('“big.json” is past the limit of 5 MB');
  await expect(open(patched(bomb, 24, 100))).rejects.toThrow('“big.json” is damaged');
  const unread = Array.from({ length: 30 }, (_, at) => ({
    path: `${at}.json`,
    size: 5e6,
    read: expect.unreachable,
  }));
  await expect(readEntries(unread as never)).rejects.toThrow('limit of 128 MB');
  const crowded = Buffer.from(zipOf({ 'a.json': level() }));
  crowded.writeUInt16LE(20_001, crowded.length - 12);
  await expect(open(crowded)).rejects.toThrow('limit of 20,000 files');
});

test('a zip that is cut, altered, locked or of something else says so', async () => {
  const zip = zipOf({ 'a.json': level() });
  for (let length = 0; length < zip.length; length++)
    await expect(open(zip.subarray(0, length))).rejects.toThrow('not a zip');
  await expect(open(patched(zip, 16, 1))).rejects.toThrow('“a.json” is damaged');
  await expect(open(patched(zip, 8, 1))).rejects.toThrow('needs a password');
  await expect(open(zipOf({ 'photo.png': 'x' }))).rejects.toThrow('holds no level');
});
