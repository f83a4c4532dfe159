import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRecipeReader } from '../../../engine/document/read-recipe';
import { createLibrary } from '../../../engine/theme/document';
import { resolveSkin, resolveTheme } from '../../../engine/theme/resolve';
import { builtInLayerTypes as types } from '../../../hosts/built-in-layers';
import { PLAIN } from '../../kinds/plain';
import { createStudioStore } from '../../store/studio-store';
import { EMPTY_HISTORY } from '../../store/history';
import * as edits from '.';

const head = (id) => ({ kind: 'theme', version: 1, id }) as const;
const library = createLibrary([
  {
    ...head('rock'),
    seed: 3,
    density: 1.2,
    palette: { surface: ['#888', '#444'], lava: '$ember', ember: '#c8501e' },
    material: { roughness: 0.9 },
    trail: { core: '$ember', burst: 7 },
    layers: [
      { type: 'dust', count: 1 },
      { type: 'cracks', id: 'cracks', color: '$lava', count: 2 },
      { type: 'dust', count: 3, mask: 'cracks' },
    ],
    night: {
      palette: { ember: '#ff6a1a' },
      layers: [
        { type: 'cracks', id: 'cracks', glow: 1 },
        { type: 'dust', count: 4 },
      ],
    },
  },
  { ...head('sea'), layers: [{ type: 'dust' }, { type: 'waves', id: 'fade' }] },
]);

const THEME = `{
  // the head
  "kind": "theme", "version": 1, "id": "mine", "extends": "rock",
  "palette": { "moss": ["#252", "#5a5"] /* green */, "gutter": "$moss" },
  "trail": { "colors": "$moss" },
  "layers": [ // the list
    // above 10
    { "type": "dust", "count": 10 }, // beside 10
    { "type": "veins", "count": 11, "color": ["$lava", "$moss"] /* inside 11 */ },
    /* above 12 */
    { "type": "dust", "count": 12, "mask": "fade" },
    { "type": "text", "id": "fade", "text": "$moss", "hidden": true },
    { "type": "dust", "count": 13 } // beside 13
    // the foot
  ],
  "night": { "palette": { "moss": "#020" }, "layers": [{ "type": "dust", "count": 14 }, { "type": "dust", "count": 15 }] },
}`;
const SKIN = `{ "kind": "skin", "version": 1, "id": "mine", // the head
  "layers": [{ "type": "dust", "count": 10 }, /* above 11 */ { "type": "veins", "count": 11 }, // beside 11
    { "type": "dust", "count": 12 }],
  "black": { "stops": ["#555", "#222", "#000"], "layers": [{ "type": "dust", "count": 13 }] },
  "white": { "stops": ["#fff", "#ddd", "#aaa"], "layers": [{ "type": "veins", "count": 14 }, { "type": "dust", "count": 15 },] }
}`.replaceAll('\n', '\r\n');

const read = createRecipeReader(types);

function subjectOf(text) {
  const { recipe, problems } = read(text);
  expect(problems.map(({ message }) => message)).toEqual([]);
  return { document: recipe!, library, types };
}

/** Both pictures of a text that has no flaw. */
function resolved(text) {
  const { document } = subjectOf(text);
  if (document.kind === 'skin') {
    const { skin, flaws } = resolveSkin(document, types);
    expect(flaws).toEqual([]);
    return skin;
  }
  const [day, night] = [false, true].map((night) => resolveTheme(document, library, types, { night }));
  expect([...day.flaws, ...night.flaws]).toEqual([]);
  return { day: day.theme, night: night.theme };
}

/** What decides the pixels. */
const looks = (text) =>
  Object.values(resolved(text)).map(({ layers, ...rest }: any) => ({
    ...rest,
    isNight: undefined,
    layers: layers
      .filter(({ hidden }) => !hidden)
      .map(({ mask, ...layer }) => ({
        ...layer,
        ...{ id: undefined, pointers: undefined, overrides: undefined },
        mask: mask && layers[mask.layer].seed,
      })),
  }));

const change = (text, make) => edits.applyChange(text, make(subjectOf(text)));

const ACTIONS = ['add', 'duplicate', 'move', 'delete', 'rename', 'hide', 'set', 'mask', 'new mask', 'revert'];
const step = fc.record({
  action: fc.constantFrom(...ACTIONS),
  second: fc.boolean(),
  narrow: fc.boolean(),
  a: fc.nat(50),
  b: fc.nat(50),
});

/** One step, as the panels would take it. */
function take(subject, { action, second, narrow, a, b }) {
  const variant = edits.variantsOf(subject.document)[Number(second)];
  const stack = edits.stackOf(subject, variant);
  const layer = stack[a % stack.length];
  const isNarrow = variant === 'night' || (variant !== 'day' && (narrow || edits.scopeOf(layer?.home ?? '')));
  const scope: any = isNarrow ? `/${variant}` : '';
  if (action === 'add' || !layer) return edits.addLayer(subject, scope, { type: b % 2 ? 'dust' : 'veins' });
  const target = { variant, scope, index: layer.index };
  const { home } = layer;
  if (action === 'duplicate') return edits.duplicateLayer(subject, target);
  if (!edits.canChange(layer)) return undefined;
  const masks = edits.possibleMasks(subject, target);
  const override = edits.pointerIn(layer, scope);
  return {
    move: () => home && edits.moveLayer(subject, home, stack[b % stack.length].home ?? home),
    delete: () => home && edits.deleteLayer(subject, home),
    rename: () =>
      home && !edits.takenIds(subject).includes(`n${b}`) && edits.renameLayer(subject, home, `n${b}`),
    hide: () => edits.setHidden(subject, target, !layer.value.hidden),
    set: () => edits.setKeys(subject, target, { opacity: b % 3 ? b / 50 : undefined }),
    mask: () => masks.length > 0 && edits.setMask(subject, target, masks[b % masks.length].index),
    'new mask': () => edits.addMask(subject, target, 'noise'),
    revert: () => override && override !== home && edits.revertLayer(subject, target),
  }[action]();
}

const seedsOf = (recipe) => recipe.layers.map(({ type, seed, params }) => `${type} ${params.count} ${seed}`);
const without = (all, some) =>
  some.reduce((rest, one) => rest.filter((_, at) => at !== rest.indexOf(one)), all);
const commentsIn = (text) => text.match(/(\/\/|\/\*) (the|above|beside) \w+/g).sort();

test.each([
  ['theme', THEME],
  ['skin', SKIN],
])(
  'no run of edits to a %s reshuffles a layer, breaks a mask or loses a comment, and undo is exact',
  (_, start) => {
    fc.assert(
      fc.property(fc.array(step, { minLength: 4, maxLength: 14 }), (steps) => {
        const store = createStudioStore();
        store.getState().put({ key: 'k', text: start, history: EMPTY_HISTORY, created: 0 });
        store.getState().open('k');
        const texts = [start];
        for (const each of steps) {
          const before = store.getState().text;
          const made = take(subjectOf(before), each);
          const after = made ? edits.applyChange(before, made) : before;
          if (after === before) continue;
          store.getState().setText(after);
          texts.push(after);

          const [was, is] = [resolved(before), resolved(after)];
          for (const variant of Object.keys(was)) {
            const [old, now] = [seedsOf(was[variant]), seedsOf(is[variant])];
            const [gone, come] = [without(old, now), without(now, old)];
            expect(gone.length).toBeLessThanOrEqual(each.action === 'delete' ? 1 : 0);
            expect(come.length).toBeLessThanOrEqual(
              Number(/add|duplicate|new/.test(each.action) || old.length === 0),
            );
            if (each.action === 'add') expect(old).not.toContain(come[0]);
          }
          expect(commentsIn(after)).toEqual(commentsIn(start));
        }
        const last = texts.at(-1);
        if (start === THEME) {
          expect(looks(change(last, edits.detach))).toEqual(looks(last));
          resolved(change(last, (subject) => edits.setBase(subject, 'sea')));
        }
        for (const text of texts.slice(0, -1).reverse()) {
          store.getState().undo();
          expect(store.getState().text).toBe(text);
        }
      }),
      { seed: 3, numRuns: 60 },
    );
  },
);

test('a moved layer takes its comments along, and only the seeds that would change are written', () => {
  const moved = change(THEME, (subject) => edits.moveLayer(subject, '/layers/0', '/layers/2'));
  const [ten, , twelve] = resolved(THEME).day.layers.slice(3);
  expect(moved).toContain(`[ // the list
    { "type": "veins", "count": 11, "color": ["$lava", "$moss"] /* inside 11 */ },
    /* above 12 */
    { "type": "dust", "count": 12, "mask": "fade", "seed": ${twelve.seed} },
    // above 10
    { "type": "dust", "count": 10, "seed": ${ten.seed} }, // beside 10
    { "type": "text", "id": "fade", "text": "$moss", "hidden": true },
    { "type": "dust", "count": 13 } // beside 13
    // the foot
  ],`);
});

test('a change at night leaves the day alone, and unsetting it leaves no override', () => {
  const target = { variant: 'night', scope: '/night', index: 4 } as const;
  const changed = change(THEME, (subject) => edits.setKeys(subject, target, { count: 50 }));
  expect(looks(changed)[0]).toEqual(looks(THEME)[0]);
  expect(resolved(changed).night.layers[4].params.count).toBe(60);
  const back = change(changed, (subject) => edits.setKeys(subject, target, { count: undefined }));
  expect((subjectOf(back).document as any).night).toEqual((subjectOf(THEME).document as any).night);
});

test('a re-roll changes one layer', () => {
  const rolled = change(THEME, (subject) =>
    edits.setKeys(subject, { variant: 'day', scope: '', index: 3 }, { seed: 9 }),
  );
  expect(seedsOf(resolved(rolled).day)).toEqual(seedsOf(resolved(THEME).day).with(3, 'dust 12 9'));
});

test('the users of a mask follow its new name, and show whole once it is deleted', () => {
  const renamed = change(THEME, (subject) => edits.renameLayer(subject, '/layers/3', 'sign'));
  expect(looks(renamed)).toEqual(looks(THEME));
  expect(change(renamed, (subject) => edits.deleteLayer(subject, '/layers/3'))).not.toContain('"mask"');
});

test('references follow a renamed colour, but a text that spells it does not', () => {
  const renamed = change(THEME, (subject) => edits.renameColor(subject, 'moss', 'fern'));
  expect(renamed).toBe(THEME.replaceAll(/(?<!"text": "\$)moss/g, 'fern'));
});

test('a removed colour is written out where it was named', () => {
  const removed = change(THEME, (subject) => edits.removeColor(subject, 'moss'));
  const [before, after] = [resolved(THEME).day, resolved(removed).day];
  expect(after.palette).not.toHaveProperty('moss');
  expect(after.palette.gutter).toEqual(before.palette.gutter);
  expect(after.trail).toEqual(before.trail);
  expect(after.layers).toEqual(before.layers);
});

test('a base takes the place of the look that a new theme came with, but not of a chosen colour', () => {
  const starter = PLAIN.theme({ id: 'mine', name: 'Mine' });
  const onSea = (theme) =>
    JSON.parse(change(JSON.stringify(theme), (subject) => edits.setBase(subject, 'sea')));
  expect(onSea(starter)).toEqual({ ...head('mine'), name: 'Mine', extends: 'sea', layers: [] });
  const palette = { ...starter.palette, surface: '#123456' };
  expect(onSea({ ...starter, palette }).palette).toEqual(palette);
});

test("another base leaves the theme's own layers as they were, though it has one of their ids", () => {
  const rebased = change(THEME, (subject) => edits.setBase(subject, 'sea'));
  const own = (text) =>
    looks(text)[0]
      .layers.slice(-4)
      .map(({ seed, mask, params }) => [seed, mask, params.color]);
  expect(own(rebased)).toEqual(own(THEME));
  expect(resolved(rebased).day.layers[1].type).toBe('waves');
});
