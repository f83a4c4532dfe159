import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TYPING } from './history';
import { draft, LEDGES, setGap, storeWith } from './store.fixtures';

const open = () => storeWith(draft('a', LEDGES), draft('b', '{}', 2)).getState;

const gaps = fc.integer({ min: 0, max: 99 });
const edits = fc.oneof(
  gaps.map((gap) => (state) => state().edit(setGap(gap))),
  gaps.map((gap) => (state) => state().edit([{ op: 'insert', pointer: '/steps/1', value: { gap } }])),
  fc.tuple(fc.array(gaps), fc.constantFrom('commit', 'cancel')).map(([path, ending]) => (state) => {
    const drag = state().beginEdit();
    for (const gap of path) drag.update(setGap(gap));
    drag[ending]();
  }),
);
const typing = (group) =>
  fc
    .constantFrom(' ', '\r\n', '/* é😀 */', '"')
    .map((typed) => (state) => state().setText(state().text + typed, { group }));
const travels = fc.constantFrom(
  (state) => state().undo(),
  (state) => state().redo(),
  (state) => ['b', 'a'].forEach(state().open),
);

test('each undo restores exactly the text before', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(edits, typing()), { maxLength: 15 }), (actions) => {
      const state = open();
      const texts = [LEDGES];
      for (const act of actions) {
        act(state);
        if (state().text !== texts.at(-1)) texts.push(state().text);
      }
      for (const text of texts.toReversed()) {
        expect(state().text).toBe(text);
        state().undo();
      }
      expect(state().canUndo).toBe(false);
    }),
    { seed: 3 },
  );
});

test('anything fully undone gives the first text, and fully redone the last', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(edits, typing(TYPING), travels), { maxLength: 25 }), (actions) => {
      const state = open();
      for (const act of actions) act(state);
      while (state().canRedo) state().redo();
      const last = state().text;
      while (state().canUndo) state().undo();
      expect(state().text).toBe(LEDGES);
      while (state().canRedo) state().redo();
      expect(state().text).toBe(last);
    }),
    { seed: 4 },
  );
});

test('a drag changes one value, and keeps the comments', () => {
  const state = open();
  const drag = state().beginEdit();
  for (const gap of [59, 60, 61]) drag.update(setGap(gap));
  drag.commit();
  expect(state().text).toBe(LEDGES.replace('"gap": 58', '"gap": 61'));
});

test.each([
  ['an undo', (state) => state().undo(), LEDGES],
  ['another document', (state) => state().open('b'), '{}'],
  ['typing', (state) => state().setText('[]'), '[]'],
])('%s ends a drag', (_, interrupt, text) => {
  const state = open();
  const drag = state().beginEdit();
  drag.update(setGap(1));
  interrupt(state);
  drag.update(setGap(2));
  drag.cancel();
  expect(state().text).toBe(text);
});

test('undo brings back the selection with the step', () => {
  const state = open();
  state().select('/steps/2/gap');
  state().edit([{ op: 'remove', pointer: '/steps/2' }], { select: null });
  expect(state().selection).toBeUndefined();
  state().undo();
  expect(state().selection).toBe('/steps/2');
});

test('each document has its own history', () => {
  const state = open();
  state().edit(setGap(1));
  state().open('b');
  expect(state().canUndo).toBe(false);
  state().open('a');
  state().undo();
  expect(state().text).toBe(LEDGES);
});

test('text that does not parse is left alone', () => {
  const state = open();
  state().setText('{ "steps": [');
  state().edit(setGap(1));
  state().beginEdit().update(setGap(1));
  expect(state().text).toBe('{ "steps": [');
});
