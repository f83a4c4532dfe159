import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allProblems, LEDGES, ledges, read } from './documents.fixtures';
import { formatDocument } from './format';
import { verdictWithout } from './problem';
import { openSource } from './source';

const changed = (from, to) => {
  expect(LEDGES).toContain(from);
  return LEDGES.replace(from, to);
};
const withKeys = (keys) => formatDocument({ ...ledges, ...keys });
const summary = (text) => allProblems(text).map(({ code, pointer }) => `${code} ${pointer}`);

it('lists the choices for a value of the wrong type', () => {
  expect(allProblems(withKeys({ version: 1.5 }))).toMatchObject([{ pointer: '/version', fix: 'Use 1.' }]);
});

describe('a valid level', () => {
  it.each([
    ['as it is', LEDGES],
    ['with a byte-order mark', `\uFEFF${LEDGES}`],
    ['with CRLF', LEDGES.replaceAll('\n', '\r\n')],
    ['with CR and a comment', `// top\n${LEDGES}`.replaceAll('\n', '\r')],
    ['with comments', changed('"steps": [', '/* a, "b" */ "steps": [ // c }')],
    ['with trailing commas', changed('58 }\n  ]', '58, },\n  ],')],
  ])('reads the same %s', (_, text) => {
    expect(read(text)).toMatchObject({ level: ledges, problems: [] });
  });

  it('needs five keys', () => {
    const { name, steps, ...least } = ledges;
    expect([name, steps]).not.toContain(undefined);
    expect(allProblems(JSON.stringify(least))).toEqual([]);
  });

  it('takes true, false or parameters for a mechanic, and keeps its theme', () => {
    const steps = [
      { ice: true, bounce: false, conveyor: { speed: -50 }, scheme: 'dark', gap: -10, rise: -4 },
    ];
    expect(read(withKeys({ steps, theme: 'ember' })).level).toMatchObject({ steps, theme: 'ember' });
  });

  it('maps between offsets and pointers', () => {
    const { pointerAt, rangeOf } = read(LEDGES);
    expect(rangeOf('/steps/1/gap')).toEqual({ offset: LEDGES.indexOf('70'), length: 2 });
    expect(rangeOf('/steps/1/w')).toBeUndefined();
    expect(pointerAt(LEDGES.indexOf('"gap": 70'))).toBe('/steps/1/gap');
    expect(pointerAt(LEDGES.indexOf('{ "rise": 48'))).toBe('/steps/1');
  });
});

describe('one fault gives one problem, which names it', () => {
  it.each([
    ['"rise": 48', '"rize": 48', 'schema/unknown-key', 10, 7, 'did you mean rise?'],
    ['"gap": 70', '"gpa": 70', 'schema/unknown-key', 10, 19, 'did you mean gap?'],
    ['"rise": 48', '"Rise": 48', 'schema/unknown-key', 10, 7, 'wrong case'],
    ['"reference"', '"Reference"', 'schema/unknown-key', 6, 3, 'did you mean reference?'],
    ['"kind"', '"Kind"', 'schema/unknown-key', 2, 3, 'did you mean kind?'],
    ['"level"', '"Level"', 'schema/bad-choice', 2, 11, 'wrong case'],
    ['"w": 140', '"width": 140', 'schema/unknown-key', 9, 30, 'did you mean w?'],
    ['"gap": 70', '"surface": "bouncy"', 'schema/unknown-key', 10, 19, '"bounce": true'],
    ['"gap": 70', '"speed": 90', 'schema/unknown-key', 10, 19, '"conveyor": { "speed": 90 }'],
    ['"gap": 70', '"force": 90', 'schema/unknown-key', 10, 19, '"wind": { "force": 90 }'],
    ['"gap": 70', '"theme": "light"', 'schema/unknown-key', 10, 19, '"scheme": "light"'],
    ['"gap": 70', '"period": 2', 'schema/unknown-key', 10, 19, 'inside "motion"'],
    ['"gap": 70', '"spike": true', 'schema/misplaced-key', 10, 19, 'cannot go on a step'],
    ['"gap": 70', '"chase": true', 'schema/misplaced-key', 10, 19, 'of kind "spike"'],
    ['"gap": 70', '"__proto__": { "w": 1 }', 'schema/unknown-key', 10, 19, '__proto__'],
    ['"gap": 70', '"constructor": 1', 'schema/unknown-key', 10, 19, 'constructor'],
    ['70', '"62"', 'schema/wrong-type', 10, 26, 'Write 62, without quotes'],
    ['70', '"6,5"', 'schema/wrong-type', 10, 26, 'decimal comma'],
    ['70', 'null', 'schema/wrong-type', 10, 26, 'must be a number'],
    ['140', '0', 'schema/out-of-range', 9, 35, 'minimum of 1 px'],
    ['1000', '1921', 'schema/out-of-range', 6, 23, 'from 320 to 1920'],
    ['"ledges"', '"1-Ledges"', 'schema/bad-value', 4, 9, 'starting with a letter'],
    ['"x": 80, ', '', 'schema/missing', 7, 12, '"x" is missing'],
    ['48', '48,5', 'json/decimal-comma', 10, 15, '48.5'],
    ['1000', '1,000', 'json/decimal-comma', 6, 23, 'thousands'],
    ['70', '1e999', 'json/bad-number', 10, 26, 'too large'],
    ['70', '70px', 'json/bad-number', 10, 26, 'Write 70.'],
    ['70', '−.5', 'json/bad-number', 10, 26, 'Write -0.5.'],
    ['70', 'NaN', 'json/bad-number', 10, 26, 'not a number'],
    ['"gap": 70', '"ice": True', 'json/bad-word', 10, 26, 'Write true.'],
    ['"ledges"', 'ledges', 'json/bad-word', 4, 9, 'double quotes'],
    ['"ledges"', '“ledges”', 'json/curly-quotes', 4, 9, 'curly quotes'],
    ['"rise": 48', '"rise”: 48', 'json/curly-quotes', 10, 7, 'curly quotes'],
    ['"ledges"', "'ledges'", 'json/single-quotes', 4, 9, 'single quotes'],
    ['"rise": 48', 'rise: 48', 'json/unquoted-key', 10, 7, 'Write "rise"'],
    ['"gap": 70', '"gap": 70, "gap": 500', 'json/repeated-key', 10, 30, 'is repeated'],
    [' 70', '\u00A070', 'json/odd-space', 10, 25, 'non-breaking space'],
    ['70 },', '70 }', 'json/missing-comma', 10, 29, 'comma is missing'],
    ['48,', '48', 'json/missing-comma', 10, 16, 'comma is missing'],
    ['48,', '48,,', 'json/extra-comma', 10, 18, 'Remove it'],
    ['70 },', '70 }, # note', 'json/hash-comment', 10, 32, '//'],
    ['70 },', '70,', 'json/syntax', 11, 5, 'opens on line 10'],
    ['  ]\n', '', 'json/syntax', 12, 1, 'list that opens on line 8'],
    ['“Ledges”', '"Ledges"', 'json/syntax', 5, 18, '\\"'],
    ['"ledges"', '"ledges', 'json/unclosed-string', 4, 9, 'not closed'],
    ['Café', 'C:\\Users', 'json/bad-escape', 5, 14, 'backslash'],
    ['"steps"', '/* "steps"', 'json/unclosed-comment', 8, 3, '*/'],
    ['    { "rise": 48', '<<<<<<< HEAD\n    { "rise": 48', 'json/merge-conflict', 10, 1, 'merge conflict'],
    ['  "id"', '<<<<<<< HEAD\n  "id"', 'json/merge-conflict', 4, 1, 'merge conflict'],
    ['"version": 1', '"version": 2, "novel": 1', 'document/newer-version', 3, 14, 'version 2'],
    ['"level"', '"theme"', 'document/wrong-kind', 2, 11, 'a theme, not a level'],
    ['"level"', '"board"', 'document/wrong-kind', 2, 11, 'a board, not a level'],
    ['58', '132', 'level/out-of-reach', 11, 26, '102'],
  ])('%j written as %j', (from, to, code, line, column, words) => {
    const text = changed(from, to);
    for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`, text.replaceAll('\n', '\r')])
      expect(allProblems(saved)).toMatchObject([
        { code, line, column, message: expect.stringContaining(words) },
      ]);
    if (code !== 'level/out-of-reach') expect(read(text).level).toBeUndefined();
  });

  it.each([
    ['', 'json/empty'],
    [' \n// nothing\n', 'json/empty'],
    ['[]', 'document/unknown-kind'],
    ['null', 'document/unknown-kind'],
    ['{ "name": "a-package" }', 'document/unknown-kind'],
    ['<html>', 'json/syntax'],
    [`\`\`\`json\n${LEDGES}\`\`\``, 'json/syntax'],
    [LEDGES + LEDGES, 'json/syntax'],
  ])('%j', (text, code) => {
    expect(allProblems(text)).toMatchObject([{ code }]);
  });

  it('counts curly quotes that run through the file', () => {
    const text = changed(' “Ledges”', '').replace(/"([^"]*)"/g, '“$1”');
    expect(allProblems(text)).toMatchObject([
      { code: 'json/curly-quotes', fix: expect.stringMatching(/20 more/) },
    ]);
  });

  it('says that a file is cut short, wherever the cut is', () => {
    const text = changed('"gap": 70', '"gap": -70.5, "ice": true').trimEnd();
    for (let length = 1; length < text.length; length++)
      expect(allProblems(text.slice(0, length)), text.slice(0, length)).toMatchObject([
        { code: 'json/truncated' },
      ]);
  });

  it('names the kind of extra that a mechanic cannot go on', () => {
    const extras = [{ kind: 'spike', rect: { ox: 900, ow: 9, oh: 9 }, ice: true }];
    expect(allProblems(withKeys({ extras }))).toMatchObject([
      { code: 'schema/misplaced-key', pointer: '/extras/0/ice', cause: '"ice" cannot go on a spike.' },
    ]);
  });
});

describe('several faults', () => {
  it("are reported together, the builder's too", () => {
    const text = changed('"rise": 56', '"rize": 56')
      .replace('70', '"70"')
      .replace('58', '132')
      .replace('80', '80,5');
    expect(summary(text)).toEqual([
      'json/decimal-comma /start/x',
      'schema/unknown-key /steps/0/rize',
      'schema/wrong-type /steps/1/gap',
      'level/out-of-reach /steps/2/gap',
    ]);
  });

  it('keep their pointers past a step that is dropped', () => {
    expect(summary(withKeys({ steps: [7, { rise: 40, gap: 300 }] }))).toEqual([
      'schema/wrong-type /steps/0',
      'level/out-of-reach /steps/1/gap',
    ]);
  });

  it('include a step outside the window, when no fault could have moved it', () => {
    expect(
      summary(withKeys({ note: 1, levers: 4, steps: [{ rise: 40, ice: 3 }, { w: 900 }, { w: null }] })),
    ).toContain('level/outside-window /steps/1');
  });

  it.each([
    ['assisted', { steps: [{ rise: 40, gap: 300, assisted: 'yes' }] }],
    ['physics', { physics: { jumpSpeed: 'high' }, steps: [{ rise: 200 }] }],
    ['a turn', { start: { x: 800 }, steps: [{ turn: 1 }, {}, {}] }],
    ['the reference', { reference: { w: 5000, h: 560 }, start: { x: 1500 } }],
    ['the start', { floor: 'deadly', start: { x: 80, up: [] } }],
    ['a size', { extras: [{ kind: 'solid', rect: { ow: true, oh: 5 } }] }],
    ['a lever', { levers: ['resize', 3], window: { w: 400, h: 400 } }],
  ])('are never invented from a bad value of %s', (_, keys) => {
    expect(summary(withKeys(keys))).toEqual([expect.stringMatching(/^schema\//)]);
  });
});

describe("a stranger's mechanic", () => {
  it('leaves the level undecided, and its jumps unjudged', () => {
    const text = withKeys({
      steps: [{ rise: 40, gap: 300, 'acme/jet': {} }],
      extras: [{ kind: 'acme/lava', rect: {} }],
    });
    expect(summary(text)).toEqual(['plugin/missing /steps/0/acme~1jet', 'plugin/missing /extras/0/kind']);
    expect(verdictWithout(allProblems(text))).toBe('undecided');
  });

  it('does not excuse other faults', () => {
    expect(verdictWithout(allProblems(withKeys({ steps: [{ rize: 3, 'acme/jet': {} }] })))).toBe('rejected');
  });
});

describe('limits', () => {
  const nested = (depth) =>
    changed('"name"', `"x": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}, "name"`);
  const blocks = (extras) =>
    withKeys({ steps: Array(1500).fill({}), extras: Array(extras).fill({ kind: 'orb', rect: {} }) });

  it('allow what is at them', () => {
    expect(summary(nested(64))).toEqual(['schema/unknown-key /x']);
    expect(read(blocks(500)).problems).toEqual([]);
  });

  it.each([
    ['nesting', () => nested(65), '64'],
    ['nesting', () => '['.repeat(1e6), '64'],
    ['blocks', () => blocks(501), '2,000'],
    ['document-size', () => withKeys({ brief: 'é'.repeat(3e6) }), '5 MB'],
    [
      'witness-ticks',
      () =>
        withKeys({ witness: { window: ledges.reference, inputs: Array(2).fill({ ticks: 6e5, hold: [] }) } }),
      '1,000,000',
    ],
  ])('name the one on %s', (name, text, figure) => {
    expect(read(text()).problems).toMatchObject([
      { code: `limit/${name}`, cause: expect.stringContaining(figure) },
    ]);
  });
});

describe('on any input', () => {
  const seeded = { seed: 1, numRuns: 500 };

  it('reads JSON as JSON.parse does', () => {
    fc.assert(
      fc.property(fc.json({ stringUnit: 'binary', maxDepth: 5 }), (text) => {
        expect(openSource(text)).toMatchObject({ problems: [], isWhole: true });
        expect(JSON.stringify(openSource(text).value)).toBe(JSON.stringify(JSON.parse(text)));
      }),
      seeded,
    );
  });

  it('neither throws nor misreads when characters are changed', () => {
    const slip = fc.tuple(
      fc.nat(LEDGES.length),
      fc.nat(3),
      fc.constantFrom('', ...'{}[],:"\'“\\ \n0-.ex#\u00A0'),
    );
    fc.assert(
      fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) => {
        const text = slips.reduce(
          (was, [at, cut, put]) => was.slice(0, at) + put + was.slice(at + cut),
          LEDGES,
        );
        const { level, problems } = read(text);
        if (level) expect(level).toEqual(JSON.parse(text.replace(/,(\s*[}\]])/g, '$1')));
        else expect(problems.length).toBeGreaterThan(0);
        for (const { line, column, cause, fix } of allProblems(text))
          expect(line >= 1 && column >= 1 && cause !== '' && fix !== '').toBe(true);
      }),
      { ...seeded, numRuns: 1500 },
    );
  });

  it('gives the builder only valid levels, whatever value is put wherever', () => {
    const places = [
      'id',
      'reference',
      'start',
      'steps',
      'segments',
      'extras',
      'levers',
      'witness',
      'goal',
      'name',
    ];
    const key = fc.constantFrom(
      'kind',
      'rect',
      'steps',
      'w',
      'Rise',
      'motion',
      'x',
      'inputs',
      '__proto__',
      'a/b',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, true, 0, -1, '5', 'spike', 1e9),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { maxKeys: 3 }),
      ),
    }));
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom(...places), value), (keys) => {
        const { level, salvaged } = read(withKeys(keys));
        expect(read(formatDocument(level ?? salvaged)).problems).toEqual([]);
        expect(() => allProblems(withKeys(keys))).not.toThrow();
      }),
      seeded,
    );
  });
});
