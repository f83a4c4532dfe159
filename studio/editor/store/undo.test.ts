// The undo history against every kind of edit, made through the page's own store and commands.
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { longLevel } from '../../../bench/long-level';
import { applyJsonEdits } from '../../engine/document/edit';
import { formatDocument } from '../../engine/document/format';
import { createLevelReader } from '../../engine/document/read';
import { layPath } from '../../engine/level/path';
import { levelSchema } from '../../engine/registry/level-schema';
import { createRuntime } from '../../engine/runtime/local-runtime';
import { createLibrary } from '../../engine/theme/document';
import { builtInLayerTypes as types } from '../../hosts/built-in-layers';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { editsToReset, editsToSet, seedFor } from '../inspector/fields';
import { formFor } from '../inspector/form';
import { selectablesOf } from '../stage/gestures/goal';
import { anyLevel, anyMove, outlineOf, pick } from '../stage/gestures/levels.fixtures';
import { addAfterSelection, nudgeSelection, selectedNow } from '../stage/overlay/commands';
import { beginDrag } from '../stage/overlay/drag';
import * as actions from '../stage/selection/actions';
import { copyOut } from '../stage/selection/copy-out';
import { useStage } from '../stage/stage-store';
import { anyToolEdit, mechanics } from '../stage/tools/edits/edits.fixtures';
import * as themes from '../theme/edits';
import { useStudio } from '.';
import { analyse } from './analyse';
import { examineLevels } from './examine-level';
import { TYPING } from './history';
import { ProofCache } from './proof-cache';
import { draft, LEDGES } from './store.fixtures';
import { jsonIn } from './syntax';

const parses = vi.hoisted(() => ({ characters: 0 }));
vi.mock('jsonc-parser', async (original) => {
  const parser = await original<typeof import('jsonc-parser')>();
  const parseTree = (text, ...rest) => ((parses.characters += text.length), parser.parseTree(text, ...rest));
  return { ...parser, parseTree };
});

const state = useStudio.getState;
const read = createLevelReader(mechanics);
const schema = levelSchema(mechanics);
const viewOf = ({ reference }) => ({ window: reference, quarter: 0, scale: 1 });
const THEME = `{ "kind": "theme", "version": 1, "id": "mine", // The head.\r
\t"layers": [ /* First. */ { "type": "dust", "count": 10 }, // Beside it.\r
  { "type": "veins" },], }`;

function openAll(texts) {
  const documents = Object.entries(texts).map(([key, text], index) => draft(key, text, index));
  useStudio.setState({ ...useStudio.getInitialState(), mechanics, documents });
  state().open(documents[0].key);
}

const LAYOUTS = [
  formatDocument,
  (level) => JSON.stringify(level),
  (level) => `\uFEFF${JSON.stringify(level, null, '\t').replaceAll('\n', '\r\n')}`,
  (level) => formatDocument(level).replaceAll('\n', ' // é😀, "]\r\n'),
  (level) => JSON.stringify(level).replaceAll('},', '} /* a, */\n   ,').replaceAll('}]', '}, ]'),
];
const anyText = fc.tuple(fc.constantFrom(...LAYOUTS), anyLevel).map(([write, level]) => write(level));

/** Runs with some parts selected, and the analysis that the stage would have. */
const onLevel = (acts) =>
  fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), acts).map(([picks, act]) => () => {
    const { level } = read(state().text);
    if (!level) return;
    useStudio.setState({ level, outline: outlineOf(level) });
    state().selectMany(picks.map((index) => pick(selectablesOf(level), index).pointer));
    act(level);
  });

const carry = fc.boolean();
const gestures = fc.oneof(
  fc
    .tuple(
      fc.array(anyMove, { maxLength: 3 }),
      fc.nat(),
      carry,
      fc.constantFrom('commit', 'commit', 'cancel'),
    )
    .map(([moves, grip, altKey, ending]) => (level) => {
      const drag = beginDrag(viewOf(level), pick(['body', ...selectedNow().primary.grips], grip), () => {});
      for (const move of moves) drag?.moveBy(move, { altKey });
      drag?.[ending]();
    }),
  fc.tuple(anyMove, carry).map((args) => (level) => nudgeSelection(viewOf(level), ...args)),
  fc.tuple(fc.constantFrom(addAfterSelection, actions.deleteSelection, actions.duplicate), carry).map(
    ([act, carries]) =>
      () =>
        act(carries),
  ),
);

let clipboard = '';
const commands = fc.oneof(
  fc.constantFrom('copy', 'cut').map((how) => () => (clipboard = copyOut(how) ?? clipboard)),
  carry.map((carries) => () => actions.pasteText(clipboard, carries)),
  fc.constantFrom(1, -1).map((way) => () => actions.shiftSteps(way)),
  fc.nat(8).map(
    (place) => () =>
      actions.reorderSteps(
        state().selections.filter((each) => each.includes('steps')),
        place,
      ),
  ),
  fc.constantFrom(actions.standGoalOnSelection, actions.freeStandingGoal),
);

const forms = fc.tuple(fc.nat(), fc.boolean()).map(([index, resets]) => (level) => {
  const form = formFor(level, state().selection, schema, mechanics);
  const fields = [...form.sections.flatMap((section) => section.fields), ...(form.mechanics?.addable ?? [])];
  const field = pick(fields, index);
  state().edit(resets ? editsToReset(field) : editsToSet(field, seedFor(field.schema)));
});

const tools = anyToolEdit.map((editsOf) => (level) => state().edit(editsOf(level)));

const typing = fc
  .tuple(fc.nat(), fc.constantFrom(' ', '\r\n', '/* é😀 */', '"'))
  .map(([place, typed]) => () => {
    const { text, setText } = state();
    const { index } = pick([...text.matchAll(/[{[]/g)], place);
    setText(text.slice(0, index) + typed + text.slice(index), { group: TYPING });
  });

const themeEdits = fc
  .tuple(
    fc.nat(),
    fc.constantFrom(
      (subject) => themes.addLayer(subject, '', { type: 'cracks' }),
      (subject, target) => themes.duplicateLayer(subject, target),
      (subject, target) => themes.setKeys(subject, target, { opacity: 0.5 }),
      (subject, target) => themes.setHidden(subject, target, true),
      (subject, { index }) => themes.moveLayer(subject, `/layers/${index}`, '/layers/0'),
      (subject, { index }) => themes.renameLayer(subject, `/layers/${index}`, `named-${index}`),
      (subject, { index }) => themes.deleteLayer(subject, `/layers/${index}`),
    ),
  )
  .map(([which, change]) => () => {
    const document = jsonIn(state().text);
    if (!document?.layers?.length) return;
    const target = { variant: 'day', scope: '', index: which % document.layers.length };
    const subject = { document, library: createLibrary([]), types };
    state().setText(themes.applyChange(state().text, change(subject, target)));
  });

const inLevel = (acts) => fc.tuple(fc.constantFrom('a', 'b'), acts);
const anyEdit = fc.oneof(
  ...[gestures, gestures, commands, commands, forms, tools].map((acts) => inLevel(onLevel(acts))),
  fc.tuple(fc.constantFrom('a', 'b', 'theme'), typing),
  fc.tuple(fc.constant('theme'), themeEdits),
);

function holds(edits, check) {
  const now = vi.spyOn(Date, 'now');
  const sessions = fc.property(
    anyText,
    anyText,
    fc.array(edits, { minLength: 4, maxLength: 16 }),
    (a, b, acts) => {
      const texts = { a, b, theme: THEME };
      clipboard = '{ "rise": 20 }';
      openAll(texts);
      check(texts, acts, now);
    },
  );
  try {
    fc.assert(sessions, { seed: 5, numRuns: 80 });
  } finally {
    now.mockRestore();
  }
}

describe('any sequence of edits, in several documents', () => {
  test('is undone one edit at a time, each to the text and the selection before it, and redone likewise', () => {
    let [time, changes] = [0, 0];
    holds(anyEdit, (texts, acts, now) => {
      const seen = Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, [{ text }]]));
      for (const [key, act] of acts) {
        // So far apart that none joins the last.
        now.mockReturnValue((time += 5000));
        state().open(key);
        let selections;
        const stop = useStudio.subscribe(
          ({ text }, before) => text !== before.text && (selections ??= before.selections),
        );
        act();
        stop();
        if (state().text !== seen[key].at(-1).text) seen[key].push({ text: state().text, selections });
      }
      for (const [key, revisions] of Object.entries(seen)) {
        state().open(key);
        for (let index = revisions.length - 1; index > 0; index--, changes++) {
          state().undo();
          expect(state().text).toBe(revisions[index - 1].text);
          expect(state().selections).toEqual(revisions[index].selections);
        }
        expect(state().canUndo).toBe(false);
        for (const { text } of revisions.slice(1)) {
          state().redo();
          expect(state().text).toBe(text);
        }
      }
    });
    expect(changes).toBeGreaterThan(300);
  });

  test('with undos among them, gives the first bytes when fully undone, and the last when fully redone', () => {
    const travels = inLevel(
      fc.constantFrom(
        () => state().undo(),
        () => state().redo(),
      ),
    );
    holds(fc.oneof({ arbitrary: anyEdit, weight: 3 }, travels), (texts, acts, now) => {
      now.mockReturnValue(0);
      for (const [key, act] of acts) {
        state().open(key);
        act();
      }
      for (const [key, first] of Object.entries(texts)) {
        state().open(key);
        while (state().canRedo) state().redo();
        const last = state().text;
        while (state().canUndo) state().undo();
        expect(state().text).toBe(first);
        while (state().canRedo) state().redo();
        expect(state().text).toBe(last);
      }
    });
  });
});

test('no gesture or command leaves a level that cannot be read, or a goal on no platform', () =>
  holds(inLevel(onLevel(fc.oneof(gestures, commands))), (_, acts) => {
    for (const [key, act] of acts) {
      state().open(key);
      act();
      const { level, problems } = read(state().text);
      expect(problems).toEqual([]);
      expect(level.goalOn ?? 0).toBeLessThan(layPath(level).hosts.length);
    }
  }));

describe('pasting', () => {
  test.each([
    ['words', 'Hello', /does not hold JSON/],
    ['foreign JSON', '{ "name": "left-pad" }', /no steps or extras/],
    ['a theme', THEME, /no steps or extras/],
    [
      'a bad value',
      '{ "kind": "level-parts", "steps": [{ "rise": "high" }] }',
      /Nothing was pasted\. .*rise/,
    ],
    ['what is no list', '{ "kind": "level-parts", "steps": 3 }', /Nothing was pasted\./],
    ['a newer version', '{ "kind": "level-parts", "version": 2, "steps": [{}] }', /newer version/],
    ['too much', JSON.stringify(Array(1998).fill({ w: 9 })), /at most 2000/],
  ])('%s changes nothing, and says why', (_, text, notice) => {
    openAll({ a: LEDGES });
    actions.pasteText(text);
    expect(state().text).toBe(LEDGES);
    expect(useStage.getState().notice).toMatch(notice);
  });

  test("takes lines of a level's text, and the keys of a plugin that is missing", () => {
    openAll({ a: LEDGES });
    actions.pasteText('{ "rise": 5, "acme/fan": { "power": 2 } }, // Windy.\n{ "gap": 7 },');
    expect(jsonIn(state().text).steps.slice(3)).toEqual([{ rise: 5, 'acme/fan': { power: 2 } }, { gap: 7 }]);
    expect(state().selections).toEqual(['/steps/3', '/steps/4']);
  });
});

describe('a thousand steps at once', () => {
  const text = formatDocument(longLevel(2000));
  const everyOther = Array.from({ length: 1000 }, (_, index) => `/steps/${2 * index}`);

  test.each([
    ['moved', () => nudgeSelection(viewOf(longLevel(0)), { x: 3, y: -4 }, false)],
    ['deleted', () => actions.deleteSelection()],
    ['reordered', () => actions.reorderSteps(everyOther, 2000)],
  ])('are %s, and undone, with one entry, one change and one search each', async (_, act) => {
    openAll({ a: text });
    const prove = vi.fn(() => new Promise(() => {}));
    const builder = createRuntime(builtInRegistry, async () => {});
    const analysts = {
      read,
      builder,
      prover: { prove },
      proofs: new ProofCache(),
      themeWarnings: async () => [],
    };
    const changed = vi.fn();
    const stops = [
      analyse(useStudio, 'level', examineLevels(useStudio, analysts)),
      useStudio.subscribe((now, before) => now.text !== before.text && changed()),
    ];
    const searches = (count) => vi.waitUntil(() => prove.mock.calls.length >= count, { timeout: 30_000 });
    await searches(1);
    state().selectMany(everyOther);

    parses.characters = 0;
    act();
    // A parse of the whole for each edit would be thousands of times its length.
    expect(parses.characters).toBeLessThan(30 * text.length);
    await searches(2);
    expect(state().documents[0].history.past).toHaveLength(1);
    state().undo();
    await searches(3);
    stops.forEach((stop) => stop());
    expect(state().text).toBe(text);
    expect(state().selections).toEqual(everyOther);
    expect([changed.mock.calls.length, prove.mock.calls.length]).toEqual([2, 3]);
  });

  test('take twice the parsing for twice the edits', () => {
    const parsed = (count) => {
      parses.characters = 0;
      const edits = Array.from({ length: count }, (_, index) => ({
        op: 'set',
        pointer: `/steps/${index}/w`,
        value: 9,
      }));
      applyJsonEdits(formatDocument(longLevel(count)), edits);
      return parses.characters;
    };
    expect(parsed(1000) / parsed(500)).toBeCloseTo(2, 1);
  });
});
