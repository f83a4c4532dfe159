import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { draftStorage } from '../../hosts/browser/drafts';
import { draft, storeWith } from '../store/store.fixtures';
import { keepDrafts } from './keep-drafts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function newBrowser() {
  const items = new Map();
  const storage = {
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (name) => items.get(name) ?? null,
    removeItem: (name) => items.delete(name),
    setItem(name, value) {
      if (storage.isFull) throw new DOMException('Full', 'QuotaExceededError');
      items.set(name, value);
    },
  };
  function openTab(reach = () => storage) {
    const store = storeWith({ ...draft('example', 'shipped', 0), original: 'shipped' });
    const listeners = { onChange: vi.fn(), onSync: vi.fn(), onFork: vi.fn(), onDeletedElsewhere: vi.fn() };
    const { sync } = keepDrafts(store, draftStorage(reach), listeners);
    const texts = () => store.getState().documents.map(({ text }) => text);
    return { ...store.getState(), ...listeners, sync, texts, state: store.getState };
  }
  return { items, storage, openTab };
}

test('a draft is saved unasked, as typed, in a form that later releases must go on reading', () => {
  const { items, openTab } = newBrowser();
  openTab().put(draft('mine', '{ "broken": é😀\r\n', 5));
  vi.runAllTimers();
  expect([...items]).toEqual([
    ['playproof:1:draft:mine', '{"text":"{ \\"broken\\": é😀\\r\\n","created":5}'],
  ]);
  expect(openTab().texts()).toEqual(['shipped', '{ "broken": é😀\r\n']);
});

test('an example is stored only while it is edited', () => {
  const { items, openTab } = newBrowser();
  const tab = openTab();
  tab.setText('edited');
  tab.sync();
  expect(openTab().state()).toMatchObject({ text: 'edited', canUndo: false });
  tab.undo();
  tab.sync();
  expect(items.size).toBe(0);
});

test('a full storage is reported until a save works, and the last good copy survives', () => {
  const { storage, openTab } = newBrowser();
  const tab = openTab();
  tab.setText('good');
  tab.sync();
  storage.isFull = true;
  tab.setText('later');
  expect(tab.sync()).toBe(false);
  expect(tab.onSync).toHaveBeenLastCalledWith(['example']);
  expect(openTab().texts()).toEqual(['good']);
  storage.isFull = false;
  expect(tab.sync()).toBe(true);
  expect(openTab().texts()).toEqual(['later']);
});

test('a forbidden storage is no trouble until there is something to save', () => {
  const tab = newBrowser().openTab(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  expect(tab.sync()).toBe(true);
  tab.setText('edited');
  expect(tab.sync()).toBe(false);
});

test('a damaged item is shown, and one of a later version is left alone', () => {
  const { items, openTab } = newBrowser();
  items.set('playproof:1:draft:a', '{"text":"cut sho').set('playproof:2:draft:b', 'later');
  const before = [...items];
  expect(openTab().texts()).toEqual(['shipped', '{"text":"cut sho']);
  expect([...items]).toEqual(before);
});

test('an idle tab takes up the work of another, as a step to undo', () => {
  const { openTab } = newBrowser();
  const [older, newer] = [openTab(), openTab()];
  newer.setText('newer');
  newer.sync();
  older.sync();
  expect(older.state()).toMatchObject({ text: 'newer', canUndo: true });
});

test('when two tabs change one document, both versions are kept, and each tab keeps its own open', () => {
  const { openTab } = newBrowser();
  const [first, second] = [openTab(), openTab()];
  first.setText('first');
  second.setText('second');
  [first, second, first].forEach((tab) => tab.sync());
  expect(second.onFork).toHaveBeenCalledOnce();
  expect([first.state().text, second.state().text]).toEqual(['first', 'second']);
  expect(openTab().texts()).toEqual(['first', 'second']);
});

test.each([
  [0, 1],
  [1, 0],
])('an edit outlives a deletion in another tab (order %i, %i)', (...order) => {
  const { items, openTab } = newBrowser();
  items.set('playproof:1:draft:mine', '{"text":"old","created":1}');
  const tabs = [openTab(), openTab()];
  tabs[0].remove('mine');
  tabs[1].open('mine');
  tabs[1].setText('new');
  order.forEach((index) => tabs[index].sync());
  expect(openTab().texts()).toEqual(['shipped', 'new']);
});

test('in any order of typing, saving and reloading, no tab loses a word', () => {
  const moves = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('type', 'type', 'sync', 'reload')), {
    size: 'medium',
  });
  fc.assert(
    fc.property(moves, (sequence) => {
      const { openTab } = newBrowser();
      const tabs = [openTab(), openTab(), openTab()];
      const words = [];
      for (const [index, move] of sequence) {
        if (move === 'type') {
          words.push(`<${words.length}>`);
          tabs[index].setText(tabs[index].state().text + words.at(-1));
        } else tabs[index].sync();
        if (move === 'reload') tabs[index] = openTab();
      }
      tabs.forEach((tab) => tab.sync());
      const kept = openTab().texts().join();
      expect(words.filter((word) => !kept.includes(word))).toEqual([]);
    }),
    { seed: 5, numRuns: 60 },
  );
});
