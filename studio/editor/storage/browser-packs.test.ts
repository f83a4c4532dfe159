import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { formatDocument } from '../../engine/document/format';
import { generateLevel } from '../../hosts/generator';
import { draft } from '../store/store.fixtures';
import { thinned } from './history/thin';

const level = (id, gap = 60) => `{ "kind": "level", "id": "${id}", "steps": [{ "gap": ${gap} }] }`;
let items;

function newBrowser() {
  vi.resetModules();
  items = new Map();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (name) => items.get(name) ?? null,
    removeItem: (name) => items.delete(name),
    setItem: (name, value) => items.set(name, value),
  });
}

beforeEach(() => {
  // Not setImmediate, which the database runs on.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  newBrowser();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A tab has modules of its own. */
async function openTab(id = 'first') {
  vi.resetModules();
  const { useStudio } = await import('../store/studio-store');
  const pack = await import('../workspace/pack');
  const { keepDrafts } = await import('../workspace/keep-drafts');
  const { rescueFor } = await import('../folder/rescue');
  const { legacyDrafts, withLegacy } = await import('./legacy');
  const { vaultOf } = await import('./vault');
  const { browserPlugins } = await import('./browser-plugins');
  const state = useStudio.getState;
  state().put({ ...draft('example:one', 'shipped', 0), original: 'shipped' });
  state().open('example:one');
  const heard = ['onChange', 'onSync', 'onWritten', 'onFork', 'onDeletedElsewhere', 'onPackConflict'];
  const listeners = Object.fromEntries(heard.map((name) => [name, vi.fn()]));
  const keeper = keepDrafts(withLegacy(vaultOf(id)), rescueFor(id, 'draft'), listeners, legacyDrafts);
  await keeper.exchange();
  const tab = {
    ...{ ...state(), ...listeners, ...keeper, ...pack, state },
    plugins: browserPlugins(id, { tell: vi.fn(), hear: vi.fn() }, listeners.onFork),
    texts: () => state().documents.map(({ text }) => text),
    files: () => state().documents.flatMap(({ file }) => file ?? []),
    /** As `pagehide` does, with no time left for the database. */
    close() {
      keeper.sync();
      return keeper.stop();
    },
  };
  return tab;
}

async function packWith(...ids) {
  const tab = await openTab();
  ids.forEach((id, at) => tab.put(draft(id, level(id), 10 + at)));
  await tab.exchange();
  return tab;
}

/** Refuses the records that hold this word. */
function fillStorage(word) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (record) {
    if (record.text.includes(word)) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, record);
  });
}

describe('saving', () => {
  test('edits that never pause are saved as they go, as typed', async () => {
    const tab = await packWith('a');
    tab.open('a');
    for (let tenth = 1; tenth <= 20; tenth++) {
      tab.setText(`{ "broken": é😀\r\n${' '.repeat(200_000)}${tenth}`);
      await vi.advanceTimersByTimeAsync(100);
      for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    }
    await tab.stop();
    const saved = (await openTab()).texts()[1];
    expect(saved).toMatch(/^{ "broken": é😀\r\n/);
    expect(Number(saved.slice(-2))).toBeGreaterThan(10);
  });

  test('what a closing tab had no time to write comes back', async () => {
    const tab = await packWith('a', 'b');
    tab.setText('edited');
    tab.remove('a');
    tab.put(draft('c', level('c'), 20));
    tab.editPack([{ op: 'set', pointer: '/name', value: 'Caves' }]);
    await tab.close();
    const next = await openTab();
    expect(next.texts()).toEqual(['edited', level('b'), level('c')]);
    expect(next.usePack.getState().document).toMatchObject({
      name: 'Caves',
      documents: ['b.json', 'c.json'],
    });
    expect(items.size).toBe(0);
  });

  test('an example is stored only while it is edited, and is no file of the pack', async () => {
    const tab = await openTab();
    tab.setText('edited');
    await tab.exchange();
    expect((await openTab()).state()).toMatchObject({ text: 'edited', canUndo: false });
    expect(tab.files()).toEqual([]);
    tab.undo();
    await tab.exchange();
    const { vaultOf } = await import('./vault');
    expect((await vaultOf('first').read()).drafts).toEqual([]);
  });

  test('a full storage is reported until a save works, holds back nothing else, and keeps the last good copy', async () => {
    const tab = await packWith('a', 'b');
    const full = fillStorage('huge');
    tab.put(draft('a', level('a', '"huge"'), 10));
    tab.put(draft('b', level('b', 70), 11));
    await tab.exchange();
    expect(tab.onSync).toHaveBeenLastCalledWith(['a'], 'full');
    const { vaultOf } = await import('./vault');
    const stored = async () => (await vaultOf('first').read()).drafts.map(({ text }) => text);
    expect(await stored()).toEqual([level('a'), level('b', 70)]);
    full.mockRestore();
    await tab.exchange();
    expect(tab.onSync).toHaveBeenLastCalledWith([], undefined);
    expect(await stored()).toEqual([level('a', '"huge"'), level('b', 70)]);
  });

  test('a forbidden database is reported, old drafts are still shown, and the work is saved once it is allowed', async () => {
    items.set('playproof:1:draft:old', '{"text":"old","created":1}');
    const forbidden = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    const tab = await openTab();
    tab.open('old');
    tab.setText('later');
    await tab.exchange();
    expect(tab.onSync).toHaveBeenLastCalledWith(expect.arrayContaining(['old']), 'blocked');
    await tab.close();
    forbidden.mockRestore();
    expect((await openTab()).texts()).toEqual(['shipped', 'later']);
  });
});

test('a database that never answers is reported, and does not keep the studio from starting', async () => {
  const asked = vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
  const opening = openTab();
  await vi.waitFor(() => expect(asked).toHaveBeenCalled(), 30_000);
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await opening).onSync).toHaveBeenLastCalledWith([], 'blocked');
});

test('the drafts and plugins of the release before packs are moved, whole', async () => {
  const frozen = {
    'playproof:1:draft:1k3x9a':
      '{"text":"{ \\"kind\\": \\"theme\\", \\"id\\": \\"moss\\" }","created":1767000000000}',
    'playproof:1:draft:zz81': '{"text":"{ \\"broken\\": é😀\\r\\n","created":1767000000001}',
    'playproof:1:draft:example:one': '{"text":"edited","created":0}',
    'playproof:1:draft:cut': '{"text":"cut sho',
    'playproof:1:plugin:mjq1-a':
      '{"key":"mjq1-a","file":"portal.ts","text":"export default 1","isOn":true,"name":"portal","published":{"url":"https://example.org/p.js","hash":"ab"}}',
    'playproof:1:plugin:mjq2-b': '{"file":"cut',
  };
  const foreign = [['playproof:2:draft:b', 'later']];
  for (const [name, item] of [...Object.entries(frozen), ...foreign]) items.set(name, item);
  const texts = ['edited', '{ "kind": "theme", "id": "moss" }', '{ "broken": é😀\r\n', '{"text":"cut sho'];

  const full = fillStorage('cut');
  const cramped = await openTab();
  expect([cramped.texts(), (await cramped.plugins.read()).length]).toEqual([texts, 2]);
  expect(Object.fromEntries(items)).toMatchObject(frozen);
  await cramped.stop();
  full.mockRestore();

  await openTab();
  expect([...items]).toEqual(foreign);
  const tab = await openTab();
  expect(tab.texts()).toEqual(texts);
  expect(tab.state().documents[1]).toMatchObject({ kind: 'theme', file: 'moss.json' });
  expect(await tab.plugins.read()).toMatchObject([
    JSON.parse(frozen['playproof:1:plugin:mjq1-a']),
    { text: '{"file":"cut', isOn: false },
  ]);
});

describe('a pack', () => {
  test('keeps its order and its physics, and its files follow their ids', async () => {
    const tab = await packWith('a', 'b', 'c');
    tab.moveDocument('c', 'a');
    tab.editPack([{ op: 'set', pointer: '/physics/gravity', value: 1500 }]);
    expect(tab.state().documents[1]).toMatchObject({ key: 'c', pack: { physics: { gravity: 1500 } } });
    tab.open('a');
    tab.setText(level('z'));
    await tab.exchange();
    const deleted = tab.state().documents[2];
    tab.remove('a');
    await tab.exchange();
    tab.put(deleted);
    await tab.exchange();
    const next = await openTab();
    expect(next.files()).toEqual(['c.json', 'z.json', 'b.json']);
    expect(next.state().documents[1].pack).toMatchObject({
      documents: next.files(),
      physics: { gravity: 1500 },
    });
  });

  test('of every sample and some generated levels comes out byte for byte as it went in, twice', async () => {
    const samples = ['levels', 'recipes']
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
      .filter((path) => path.endsWith('.json') && !path.endsWith('pack.json'))
      .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
    const generated = [1, 2].map((seed) => ({
      path: `${seed}.json`,
      text: formatDocument(generateLevel(seed, 4 * seed)),
    }));
    const given = [
      { path: 'pack.json', text: '{\r\n  // Ours\r\n  "kind": "pack", "name": "All" }' },
      ...samples,
      ...generated,
    ];
    let files = given;
    for (let round = 0; round < 2; round++) {
      const { storePack } = await import('./pack-actions');
      const tab = await openTab(await storePack(files, {}));
      expect(tab.onWritten).not.toHaveBeenCalled();
      files = tab.packFiles();
      expect(files).toEqual(given);
    }
  });

  test('is refused if its pack.json is not valid, and its plugins are off until they are agreed to', async () => {
    const { storePack } = await import('./pack-actions');
    await expect(storePack([{ path: 'pack.json', text: '{ "physics": 1 }' }], {})).rejects.toThrow(/Line 1/);
    const files = [
      { path: 'x/pack.json', text: '{ "plugins": ["./plugins/p.ts"] }' },
      { path: 'x/plugins/p.ts', text: 'export default 1' },
    ];
    const tab = await openTab(await storePack(files, {}));
    expect(await tab.plugins.read()).toMatchObject([{ file: 'p.ts', isOn: false }]);
  });
});

describe('two tabs', () => {
  test('an idle one takes up the work of the other, as a step to undo', async () => {
    const [older, newer] = [await openTab(), await openTab()];
    newer.setText('newer');
    await newer.exchange([]);
    await older.exchange(newer.onWritten.mock.lastCall[0]);
    expect(older.state()).toMatchObject({ text: 'newer', canUndo: true });
  });

  test('that change one document at once keep both versions, each with its own open', async () => {
    const [first, second] = [await openTab(), await openTab()];
    first.setText('first');
    second.setText('second');
    await Promise.all([first.exchange([]), second.exchange([])]);
    expect(second.onFork).toHaveBeenCalledOnce();
    expect([first.state().text, second.state().text]).toEqual(['first', 'second']);
    expect((await openTab()).texts()).toEqual(['first', 'second']);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])('an edit outlives a deletion (order %i, %i)', async (...order) => {
    const pair = [await packWith('a'), await openTab()];
    pair[0].remove('a');
    pair[1].open('a');
    pair[1].setText('new');
    for (const index of order) await pair[index].exchange([]);
    expect((await openTab()).texts()).toEqual(['shipped', 'new']);
  });

  test('join their changes to the pack', async () => {
    const [first, second] = [await packWith('a', 'b'), await openTab()];
    first.moveDocument('b', 'a');
    first.editPack([{ op: 'set', pointer: '/name', value: 'Caves' }]);
    second.put(draft('c', level('c'), 20));
    second.editPack([{ op: 'set', pointer: '/require', value: ['slow'] }]);
    for (const tab of [first, second, first]) await tab.exchange();
    const joined = { name: 'Caves', require: ['slow'], documents: ['b.json', 'a.json', 'c.json'] };
    expect(first.usePack.getState().document).toMatchObject(joined);
    expect([first.files(), second.files()]).toEqual([joined.documents, joined.documents]);
    expect(second.onPackConflict).not.toHaveBeenCalled();
  });

  test('keep both texts of a plugin', async () => {
    const [first, second] = [await openTab(), await openTab()];
    const plugin = (text) => ({ key: 'p', file: 'p.ts', text, isOn: true });
    await first.plugins.write('p', plugin('base'));
    await second.plugins.read();
    await Promise.all([first.plugins.write('p', plugin('fir')), first.plugins.write('p', plugin('first'))]);
    await second.plugins.write('p', plugin('second'));
    expect(await first.plugins.read()).toMatchObject([plugin('second'), { text: 'first', isOn: false }]);
  });

  test('one keeps the pack that the other has deleted, until it is told to save it again', async () => {
    const tab = await packWith('a');
    const { database } = await import('./database');
    for (const name of ['packs', 'documents']) await (await database()).clear(name);
    await tab.exchange();
    expect(tab.onSync).toHaveBeenLastCalledWith([], 'deleted');
    await tab.revive();
    expect((await openTab()).texts()).toEqual(['shipped', level('a')]);
  });

  test('lose no word, in any order of typing, saving, following and closing', async () => {
    const move = fc.constantFrom('type', 'type', 'type', 'save', 'follow', 'reload');
    const moves = fc.array(fc.tuple(fc.nat(1), move), { minLength: 8, maxLength: 14 });
    await fc.assert(
      fc.asyncProperty(moves, async (sequence) => {
        newBrowser();
        const pair = [await openTab(), await openTab()];
        const words = [];
        for (const [index, what] of sequence) {
          const tab = pair[index];
          if (what === 'type')
            tab.setText(`${tab.state().text}${words[words.push(`<${words.length}>`) - 1]}`);
          else if (what === 'reload') pair[index] = await tab.close().then(() => openTab());
          else await tab.exchange(what === 'save' ? [] : undefined);
        }
        await Promise.all(pair.map((tab) => tab.close()));
        const kept = (await openTab()).texts().join();
        expect(words.filter((word) => !kept.includes(word))).toEqual([]);
      }),
      { seed: 5, numRuns: 12 },
    );
  });
});

describe('the version history', () => {
  async function tabWithHistory() {
    const tab = await packWith('a', 'b');
    (await import('./storage-store')).useStorage.setState({ packId: 'first', historyId: 'first' });
    const { keepVersions, noteVersions } = await import('./history/keep-versions');
    keepVersions(tab.state().documents, tab.usePack.getState().text);
    return {
      ...tab,
      noteVersions,
      ...(await import('./history/versions')),
      ...(await import('./history/restore')),
    };
  }

  test('has the text before the first edit and at each pause, and restoring can be undone', async () => {
    const tab = await tabWithHistory();
    tab.open('a');
    for (const [gap, restMs] of [
      [61, 100],
      [62, 5000],
      [63, 5000],
    ]) {
      tab.setText(level('a', gap));
      await vi.advanceTimersByTimeAsync(restMs);
    }
    await tab.noteVersions();
    const versions = await tab.versionsOf('first', 'a');
    expect(versions.map(({ text }) => text)).toEqual([63, 62, 60].map((gap) => level('a', gap)));
    tab.restoreVersion(versions[2], '');
    expect(tab.state().text).toBe(level('a'));
    tab.undo();
    expect(tab.state().text).toBe(level('a', 63));
  });

  test('gives back a deleted document, with its very last edit', async () => {
    const tab = await tabWithHistory();
    tab.open('b');
    tab.setText(level('b', 99));
    tab.remove('b');
    await tab.noteVersions();
    const [deleted] = await tab.deletedDocuments();
    tab.recoverDeleted(deleted);
    expect([tab.state().text, await tab.deletedDocuments()]).toEqual([level('b', 99), []]);
  });

  test('thins out with age, and keeps the first and the latest', () => {
    let times = [];
    for (let now = 0; now <= 3 * 86_400_000; now += 300_000) {
      const dropped = thinned([...times, now], now, 20);
      times = [...times, now].filter((time) => !dropped.includes(time));
    }
    const ages = times.map((time) => (times.at(-1) - time) / 3_600_000);
    expect(times.length).toBeLessThanOrEqual(20);
    expect([ages[0], ages.at(-1)]).toEqual([72, 0]);
    for (const [from, to] of [
      [0, 1],
      [1, 6],
      [6, 24],
      [24, 71],
    ])
      expect(ages.some((age) => age > from && age < to)).toBe(true);
  });
});
