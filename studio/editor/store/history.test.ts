import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_HISTORY, record, redo, TYPING, undo } from './history';
import { applySplice, invertSplice, spliceBetween } from './splice';

const texts = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '\r\n', '😀', '😁'), maxLength: 12 });

/** Records each text in turn, 100 ms apart unless it says otherwise, then lists what undo goes back through. */
function undoneFrom(first, ...changes) {
  let [history, text, time] = [EMPTY_HISTORY, first, 0];
  for (const change of changes) {
    const { to, group = TYPING, after = 100 } = typeof change === 'string' ? { to: change } : change;
    history = record(history, { text }, { text: to }, (time += after), group ?? undefined);
    text = to;
  }
  const seen = [];
  for (let back = undo(history, text); back; back = undo(back.history, back.text)) seen.push(back.text);
  return seen;
}

test('a splice plays both ways, and never parts a character', () => {
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const splice = spliceBetween(before, after);
      expect(applySplice(before, splice)).toBe(after);
      expect(applySplice(after, invertSplice(splice))).toBe(before);
      for (const side of [splice.removed, splice.inserted]) expect(side).not.toMatch(/\p{Surrogate}|\r$/u);
    }),
    { seed: 2 },
  );
});

test('typing in one place is one entry', () => {
  expect(undoneFrom('[]', '[1]', '[11]', '[112]', '[11]')).toEqual(['[]']);
});

test('a pause, a new line, a jump or another kind of edit starts a new entry', () => {
  expect(undoneFrom('', 'a', { to: 'ab', after: 5000 })).toEqual(['a', '']);
  expect(undoneFrom('', 'a', 'a\n', 'a\nb')).toEqual(['a', '']);
  expect(undoneFrom('one two', 'one two!', '!one two!')).toEqual(['one two!', 'one two']);
  expect(undoneFrom('', 'a', { to: 'ab', group: null }, { to: 'abc', group: null })).toEqual(['ab', 'a', '']);
});

test('typing that cancels out leaves no entry', () => expect(undoneFrom('a', 'ab', 'a')).toEqual([]));

test('typing after an undo joins nothing, and drops what could be redone', () => {
  let history = record(EMPTY_HISTORY, { text: '' }, { text: 'a' }, 0, TYPING);
  history = undo(record(history, { text: 'a' }, { text: 'a\n' }, 1, TYPING), 'a\n').history;
  history = record(history, { text: 'a' }, { text: 'ab' }, 2, TYPING);
  expect(undo(history, 'ab').text).toBe('a');
  expect(redo(history, 'ab')).toBeUndefined();
});
