import { afterEach, expect, test, vi } from 'vitest';
import { inGroups } from './groups';
import { openProgress } from './progress';

afterEach(() => vi.unstubAllGlobals());

function storing(stored) {
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => (stored[key] = value),
  });
  return stored;
}

test('reads stored progress, keeps the best time, and loses no win of another tab', () => {
  const stored = storing({ 'playproof:1:pack-file:walks': '{"a":{"seconds":3.5},"puzzle":{}}' });
  const [one, other] = [openProgress('walks'), openProgress('walks')];
  expect(one.wins().has('constructor')).toBe(false);
  other.win('constructor', 9);
  one.win('a', 4);
  other.win('constructor', 2);
  expect(stored).toEqual({
    'playproof:1:pack-file:walks': '{"a":{"seconds":3.5},"puzzle":{},"constructor":{"seconds":2}}',
  });
  expect(openProgress('others').wins().size).toBe(0);
});

test('progress outlasts damaged storage, and storage that fails', () => {
  storing({ 'playproof:1:pack-file:walks': '{"a"' });
  const progress = openProgress('walks');
  progress.win('a', 1);
  expect(progress.isKept).toBe(true);
  localStorage.setItem = () => expect.unreachable('full');
  progress.win('b');
  expect([progress.isKept, ...progress.wins().keys()]).toEqual([false, 'a', 'b']);
});

test.each([
  ['easy easy hard board', ['easy', 'hard', 'board']],
  ['easy hard easy board', ['level', 'board']],
  ['easy board easy', [undefined]],
  ['easy easy', [undefined]],
])('headings never change the order of %s', (order, names) => {
  const entries = order
    .split(' ')
    .map((tier) => ({ document: { kind: tier === 'board' ? tier : 'level', tier } }));
  const groups = inGroups(entries);
  expect(groups.map(({ name }) => name)).toEqual(names);
  expect(groups.flatMap(({ members }) => members)).toEqual(entries);
});
