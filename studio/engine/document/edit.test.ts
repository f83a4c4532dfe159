import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEDGES, ledges } from './documents.fixtures';
import { applyJsonEdits } from './edit';
import { formatDocument } from './format';
import { moveItems } from './move-items';
import { parentOf, toPath, toPointer, valueAt } from './pointer';
import { openSource } from './source';

const set = (pointer, value) => ({ op: 'set', pointer, value });
const insert = (pointer, value) => ({ op: 'insert', pointer, value });
const remove = (pointer) => ({ op: 'remove', pointer });

it('formats a document with a line for each key and each step', () => {
  expect(formatDocument(ledges)).toBe(LEDGES);
});

describe('an edit changes only what it must', () => {
  it.each([
    [set('/steps/1/gap', 72), '"gap": 70', '"gap": 72'],
    [set('/steps/1/ice', true), '"gap": 70 }', '"gap": 70, "ice": true }'],
    [set('/steps/1/motion/dx', 5), '"gap": 70 }', '"gap": 70, "motion": { "dx": 5 } }'],
    [set('/steps/1/acme~1jet', true), '"gap": 70 }', '"gap": 70, "acme/jet": true }'],
    [set('/steps/1', { gap: 70, rise: 2 }), '"rise": 48', '"rise": 2'],
    [set('/levers', ['resize']), '  "start"', '  "levers": ["resize"],\n  "start"'],
    [set('/name', '$& "x"'), '"Café “Ledges”"', '"$& \\"x\\""'],
    [insert('/steps/0', { w: 9 }), '[\n', '[\n    { "w": 9 },\n'],
    [insert('/steps/2', { w: 9 }), '70 },\n', '70 },\n    { "w": 9 },\n'],
    [insert('/steps/-', { w: 9 }), '58 }\n', '58 },\n    { "w": 9 }\n'],
    [insert('/extras/0', { kind: 'orb' }), '  ]\n', '  ],\n  "extras": [\n    { "kind": "orb" }\n  ]\n'],
    [remove('/steps/1'), '    { "rise": 48, "gap": 70 },\n', ''],
    [remove('/steps/2'), ',\n    { "rise": 60, "gap": 58 }', ''],
    [remove('/steps/0/rise'), '"rise": 56, ', ''],
    [remove('/steps/0/w'), ', "w": 140', ''],
    [remove('/steps/1/w'), '', ''],
  ])('%j', (edit, from, to) => {
    const expected = LEDGES.replace(from, () => to);
    const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`;
    expect(applyJsonEdits(LEDGES, [edit])).toBe(expected);
    expect(applyJsonEdits(windows(LEDGES), [edit])).toBe(windows(expected));
  });

  it.each([
    ['[\n  1, // one\n  2 // two\n]', insert('/1', 5), '[\n  1, // one\n  5,\n  2 // two\n]'],
    ['[\n  1, // one\n  2 // two\n]', insert('/2', 5), '[\n  1, // one\n  2, // two\n  5\n]'],
    ['[\n  1, // one\n  2 // two\n]', remove('/1'), '[\n  1 // one\n  // two\n]'],
    ['[\n  1,\n]', insert('/1', 5), '[\n  1,\n  5,\n]'],
    ['[\n  1,\n]', remove('/0'), '[]'],
    ['[{"a":1}]', insert('/1', { a: 2, b: 3 }), '[{"a":1},{"a":2,"b":3}]'],
    [
      '[\n  {\n    "a": 1\n  }\n]',
      insert('/1', { a: 2 }),
      '[\n  {\n    "a": 1\n  },\n  {\n    "a": 2\n  }\n]',
    ],
    ['{\n  "steps": []\n}', insert('/steps/0', { a: 1 }), '{\n  "steps": [\n    { "a": 1 }\n  ]\n}'],
    ['{ "w": 1, "ice": true }', set('/gap', 2), '{ "gap": 2, "w": 1, "ice": true }'],
    ['{ "motion": true }', set('/motion/dx', 2), '{ "motion": { "dx": 2 } }'],
    ['{ "w": 1.50 }', set('/w', 1.5), '{ "w": 1.50 }'],
  ])('%j with %j', (text, edit, expected) => {
    expect(applyJsonEdits(text, [edit])).toBe(expected);
  });

  it('refuses broken text, and a place past the end of a list', () => {
    expect(() => applyJsonEdits('{ "a": ', [set('/a', 1)])).toThrow('valid JSON');
    expect(() => applyJsonEdits('[1]', [insert('/3', 1)])).toThrow('no place');
  });
});

describe('on any text', () => {
  const key = fc.constantFrom('w', 'gap', 'steps', 'ice', 'a/b', 'é');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, -2.5, true, null, 'a, "b" // ]'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const trivia = fc.infiniteStream(fc.constantFrom('', '', ' ', '\n  ', '\r\n', ' /* c, */ ', ' // c,\n'));

  function scatter(data, gaps) {
    const gap = () => gaps.next().value;
    if (typeof data !== 'object' || data === null) return JSON.stringify(data);
    const isList = Array.isArray(data);
    const label = (name) => (isList ? '' : `${JSON.stringify(name)}:${gap()}`);
    const parts = Object.entries(data).map(
      ([name, item]) => gap() + label(name) + scatter(item, gaps) + gap(),
    );
    const inside = parts.join(',') + (parts.length > 0 && gap() === ' ' ? ',' : '') + gap();
    return isList ? `[${inside}]` : `{${inside}}`;
  }

  const pointersIn = (data, path = []) =>
    typeof data === 'object' && data !== null
      ? [...Object.keys(data), Array.isArray(data) ? data.length : 'fresh'].flatMap((name) => [
          toPointer([...path, name]),
          ...pointersIn(data[name], [...path, name]),
        ])
      : [];

  function applyToValue(data, { op, pointer, value: given }) {
    const [holder, name] = [valueAt(data, parentOf(pointer)), toPath(pointer).at(-1)];
    if (Array.isArray(holder))
      holder.splice(name, op === 'insert' ? 0 : 1, ...(op === 'remove' ? [] : [given]));
    else if (op === 'remove') delete holder[name];
    else holder[name] = given;
  }

  const comments = (text) => text.split(' c,').length - 1;

  it('does to the text what it does to the value, and keeps the comments outside it', () => {
    const step = fc.tuple(fc.constantFrom('set', 'insert', 'remove'), fc.nat(), value);
    fc.assert(
      fc.property(
        fc.array(value, { maxLength: 3 }),
        trivia,
        fc.array(step, { maxLength: 5 }),
        (first, gaps, steps) => {
          const data = JSON.parse(JSON.stringify(first));
          let text = scatter(data, gaps);
          for (const [op, choice, given] of steps) {
            const pointers = pointersIn(data);
            const edit = { op, pointer: pointers[choice % pointers.length], value: structuredClone(given) };
            const range = openSource(text).rangeOf(edit.pointer);
            // One more may stand between a key and its value.
            const mayGo = range
              ? comments(text.substr(range.offset, range.length)) + Number(op === 'remove')
              : 0;
            const edited = applyJsonEdits(text, [edit]);
            applyToValue(data, edit);
            expect(openSource(edited).problems).toEqual([]);
            expect(openSource(edited).value).toEqual(data);
            expect(comments(edited)).toBeGreaterThanOrEqual(comments(text) - mayGo);
            text = edited;
          }
        },
      ),
      { seed: 1, numRuns: 600 },
    );
  });

  const listEdits = fc.array(
    fc.tuple(fc.constantFrom('set', 'insert', 'remove'), fc.nat(), fc.constantFrom('', '/gap', '/ice')),
    { minLength: 2, maxLength: 40 },
  );
  const longList = Array.from({ length: 16 }, (_, gap) => ({ gap, w: 1 }));
  function editsOf(steps) {
    let { length } = longList;
    return steps.map(([op, choice, key]) => {
      const index = choice % (length + Number(op === 'insert' && !key) || 1);
      if (length === 0) [op, key] = ['insert', ''];
      if (!key) length += { set: 0, insert: 1, remove: -1 }[op];
      return { op, pointer: `/steps/${index}${key}`, value: key ? choice : { gap: choice, w: 2 } };
    });
  }
  const oneByOne = (text, edits) => edits.reduce((edited, edit) => applyJsonEdits(edited, [edit]), text);

  it('gives the same bytes for many edits of a long list as for one at a time', () => {
    const level = { steps: longList };
    const layouts = [
      formatDocument(level),
      formatDocument(level).replaceAll('\n', ' // c\r\n'),
      JSON.stringify(level),
      JSON.stringify(level, null, '\t'),
    ];
    fc.assert(
      fc.property(fc.constantFrom(...layouts), listEdits.map(editsOf), (text, edits) => {
        expect(applyJsonEdits(text, edits)).toBe(oneByOne(text, edits));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('gives the same value and comments for them in any layout', () => {
    fc.assert(
      fc.property(trivia, listEdits.map(editsOf), (gaps, edits) => {
        const text = scatter({ steps: longList }, gaps);
        const [together, apart] = [applyJsonEdits(text, edits), oneByOne(text, edits)];
        expect(openSource(together)).toMatchObject({ problems: [], value: openSource(apart).value });
        expect(comments(together)).toBe(comments(apart));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('moves items with no comment lost, in any layout', () => {
    fc.assert(
      fc.property(trivia, fc.subarray([0, 1, 2, 3]), fc.nat(2), (gaps, taken, index) => {
        const [from, to] = [longList.slice(0, 4), longList.slice(4, 6)];
        const text = scatter({ from, to }, gaps);
        const pointers = taken.map((at) => `/from/${at}`);
        const moved = moveItems(text, pointers, '/to', index);
        expect(openSource(moved).problems).toEqual([]);
        expect(openSource(moved).value).toEqual({
          from: from.filter((_, at) => !taken.includes(at)),
          to: to.toSpliced(index, 0, ...taken.map((at) => from[at])),
        });
        expect(comments(moved)).toBe(comments(text));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('gives back the same bytes when an insertion is removed', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('/steps/0', '/steps/2', '/steps/3', '/steps/1/ice', '/tier', '/z'),
        value,
        (at, given) => {
          expect(applyJsonEdits(LEDGES, [insert(at, given), remove(at)])).toBe(LEDGES);
        },
      ),
      { seed: 1 },
    );
  });
});
