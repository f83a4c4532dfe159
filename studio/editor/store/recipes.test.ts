import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { formatDocument } from '../../engine/document/format';
import { createRecipeReader } from '../../engine/document/read-recipe';
import { error, warning } from '../../engine/finding';
import { builtInLayerTypes as types } from '../../hosts/built-in-layers';
import { analyse } from './analyse';
import { examineRecipes } from './examine-recipe';
import { fold, unfold } from './fold';
import { TYPING } from './history';
import { keepLibrary } from './library';
import { quickReader } from './read-folded';
import { draft, LEDGES, storeWith } from './store.fixtures';
import { jsonIn } from './syntax';

const read = createRecipeReader(types);
const until = (check) => vi.waitUntil(check, { timeout: 10_000, interval: 2 });

const theme = (id, more = {}) =>
  formatDocument({
    ...{ kind: 'theme', version: 1, id, name: id.toUpperCase(), brief: 'Rock.' },
    palette: { surface: '#888888', lava: '#c8501e' },
    layers: [
      { type: 'dust', count: 40 },
      { type: 'cracks', count: 9, color: '$lava' },
    ],
    ...more,
  });
const EMBER = theme('ember', { night: { palette: { lava: '#ff6a1a' } } });
const builtIn = () => ({ ...draft('shipped', EMBER, 0), original: EMBER, builtIn: 'themes/ember' });
const setCount = (value) => [{ op: 'set', pointer: '/layers/1/count', value }];

/** The judge answers by `rule`, or else when it is told to. */
function start(documents, rule) {
  const store = storeWith(...documents);
  const trials = [];
  const judge = (trial) =>
    new Promise((answer) => {
      trials.push({ ...trial, answer });
      if (rule) answer(rule(trial));
    });
  const shelf = keepLibrary(store, read);
  store.setState({ layerTypes: [...types] });
  const examiner = examineRecipes(store, { read, shelf, judge, restMs: 0 });
  for (const kind of ['theme', 'skin']) analyse(store, kind, examiner);
  const state = store.getState;
  return { state, trials, compared: () => until(() => state().judgement?.compared !== undefined) };
}

test('a drag on a built-in goes on in a copy, which undo takes back to the built-in’s look', () => {
  const { state } = start([builtIn()], () => []);
  state().select('/layers/1');
  const drag = state().beginEdit();
  drag.update(setCount(9));
  expect(state().documents).toHaveLength(1);
  for (const count of [10, 11, 12]) drag.update(setCount(count));
  drag.commit();

  const copy = { id: 'ember-copy', name: 'EMBER copy', remixedFrom: 'ember' };
  expect(state().recipe).toMatchObject({ ...copy, layers: [{}, { count: 12 }] });
  expect(state()).toMatchObject({ openKey: 'shipped', selection: '/layers/1' });
  expect(state().documents.filter((each) => each.builtIn)).toMatchObject([{ text: EMBER }]);
  expect(state().library.map(({ id }) => id)).toEqual(['ember-copy', 'ember']);
  state().undo();
  expect(state().recipe).toEqual({ ...jsonIn(EMBER), ...copy });
  expect(state().canUndo).toBe(false);
});

test('whatever is first typed into a built-in, and wherever, it is kept, and the built-in is untouched', () => {
  const property = fc.property(fc.nat(EMBER.length), fc.constantFrom('§', '"§', '/*§*/'), (at, typed) => {
    const state = storeWith(builtIn()).getState;
    state().setText(EMBER.slice(0, at) + typed + EMBER.slice(at), { group: TYPING });
    expect(state().text).toContain(typed);
    expect(state().documents.map((each) => [each.builtIn, each.text])).toEqual([
      ['themes/ember', EMBER],
      [undefined, state().text],
    ]);
    if (jsonIn(state().text)) expect(jsonIn(state().text).id).not.toBe('ember');
    state().undo();
    expect(jsonIn(state().text)).toMatchObject({ id: 'ember-copy', remixedFrom: 'ember' });
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('broken text keeps the last good recipe and its kind, and only a whole level makes it a level', () => {
  const { state } = start([draft('a', EMBER)], () => []);
  const { recipe, resolved } = state();
  for (const text of [
    '',
    '{ "kind": "level"',
    EMBER.replace('"theme"', '"the"'),
    EMBER.replace('count', 'alpha'),
  ]) {
    state().setText(text);
    expect(state()).toMatchObject({ kind: 'theme', stale: true, judgement: undefined });
    expect(state().recipe).toBe(recipe);
    expect(state().resolved).toBe(resolved);
  }
  state().setText(LEDGES);
  expect(state()).toMatchObject({ kind: 'level', recipe: undefined, library: [] });
  state().undo();
  expect(state().kind).toBe('theme');
});

test('an edit makes new objects of what it changes, and of nothing else', () => {
  const { state } = start([draft('a', EMBER)], () => []);
  const before = state().resolved;
  state().edit(setCount(20));
  const { theme, skin } = state().resolved;
  expect(theme.layers[1].params.count).toBe(20);
  expect(theme.layers[0]).toBe(before.theme.layers[0]);
  expect(skin).toBe(before.skin);
  state().setNight(true);
  expect(state().resolved.theme.palette.lava).toEqual([[255, 106, 26, 1]]);
});

test('a flaw rejects at once, and a late verdict on an older text is dropped', async () => {
  const { state, trials } = start([draft('a', EMBER)]);
  await until(() => trials[0]);
  state().edit([{ op: 'set', pointer: '/layers/1/color', value: '$lave' }]);
  expect(state()).toMatchObject({
    judgement: { verdict: 'rejected' },
    problems: [{ code: 'theme/unknown-name' }],
  });
  for (let count = 1; count <= 20; count++) state().setText(EMBER.replace('"count": 9', `"count": ${count}`));
  trials[0].answer([error('theme/idle-layer', '/layers/0', 'Old.', '')]);
  await until(() => trials[1]);
  expect(state()).toMatchObject({ judgement: undefined, proofPending: true, problems: [] });
  expect(trials.map(({ document }) => document.layers[1].count)).toEqual([9, 20]);
  trials[1].answer([]);
  await until(() => state().judgement);
  expect(state().judgement.verdict).toBe('accepted');
});

test('looking like its source is a fact about a copy, and looking like a stranger is a warning', async () => {
  const allAlike = ({ neighbours }) =>
    neighbours.map(({ document }) =>
      warning('theme/near-duplicate', '/id', `Like the theme "${document.id}".`, ''),
    );
  const { state, compared } = start([builtIn(), draft('b', theme('ash'))], allAlike);
  state().edit(setCount(10));
  await compared();
  expect(state().judgement).toEqual({ verdict: 'accepted', compared: 2, alike: ['EMBER'] });
  expect(state().problems).toMatchObject([{ cause: 'Like the theme "ash".' }]);
});

test('a theme follows the one that it extends, and is told when another has its id', async () => {
  const child = formatDocument({ kind: 'theme', version: 1, id: 'child', extends: 'ash' });
  const { state } = start([draft('c', child), draft('p', theme('ash'), 2)], () => []);
  expect(state().resolved.theme.layers).toHaveLength(2);
  state().put(draft('p', theme('ash', { layers: [] }), 2));
  expect(state().resolved.theme.layers).toHaveLength(0);
  state().remove('p');
  expect(state().problems).toMatchObject([{ code: 'theme/unknown-theme' }]);
  state().put(draft('d', theme('child'), 3));
  state().open('d');
  expect(state().problems).toMatchObject([{ code: 'document/shared-id' }]);
});

test('folding hides each image, loses nothing, and keeps every other place', () => {
  const image = fc
    .integer({ min: 990, max: 3000 })
    .map((length) => `"data:image/png;base64,${'Qz'.repeat(length).slice(-length)}"`);
  const property = fc.property(
    fc.array(fc.oneof(image, fc.constantFrom(' § ', ';base64,', '\n', '«1 kB, #x»'))),
    (parts) => {
      const whole = parts.join('');
      const folded = fold(whole);
      expect(unfold(folded.text)).toBe(whole);
      expect(folded.text).not.toMatch(/\w{1000}/);
      for (const { index } of whole.matchAll(/[§"]/g)) {
        expect(folded.text[folded.fromWhole(index)]).toBe(whole[index]);
        expect(folded.toWhole(folded.fromWhole(index))).toBe(index);
      }
    },
  );
  fc.assert(property, { seed: 6 });
});

test('an edit beside an image leaves the image whole', () => {
  const src = `data:image/png;base64,${'AbC9'.repeat(2000)}`;
  const text = theme('photo', { layers: [{ type: 'image', src, opacity: 0.5 }] });
  const state = storeWith(draft('a', text)).getState;
  state().edit([{ op: 'set', pointer: '/layers/0/opacity', value: 0.25 }]);
  expect(state().text).toBe(text.replace('0.5', '0.25'));
  expect(jsonIn(state().text).layers[0].src).toBe(src);
});

test.each(['', '==', '=A'])(
  'a folded reading is the plain reading, with an image that ends in %j',
  (ending) => {
    const src = `data:image/png;base64,${'AbC9'.repeat(2000)}${ending}`;
    const text = theme('photo', { layers: [{ type: 'image', src, opacity: 0.5 }, { type: 'dust' }] });
    const pointers = ['/id', '/layers/0', '/layers/0/src', '/layers/0/opacity', '/layers/1'];
    const [quick, plain] = [quickReader(read), read].map((reader) => {
      const { recipe, problems, place, rangeOf, pointerAt } = reader(text);
      const placed = place(pointers.map((pointer) => warning('a/b', pointer, '', '')));
      return [recipe, problems, placed, pointers.map(rangeOf), [20, 4000, text.length - 20].map(pointerAt)];
    });
    expect(quick).toEqual(plain);
  },
);

test('the judge waits until a drag pauses or ends', async () => {
  const { state, trials, compared } = start([draft('mine', EMBER)], () => []);
  await compared();
  const before = trials.length;
  vi.useFakeTimers();
  try {
    const drag = state().beginEdit();
    for (const count of [10, 11, 12]) {
      drag.update(setCount(count));
      await vi.advanceTimersByTimeAsync(200);
    }
    expect(trials).toHaveLength(before);
    await vi.advanceTimersByTimeAsync(100);
    expect(trials).toHaveLength(before + 1);
    drag.update(setCount(13));
    drag.commit();
    await vi.advanceTimersByTimeAsync(10);
    expect(trials.slice(before).map(({ document }) => document.layers[1].count)).toEqual([12, 13]);
  } finally {
    vi.useRealTimers();
  }
});
