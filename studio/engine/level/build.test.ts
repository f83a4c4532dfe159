import { describe, expect, test } from 'vitest';
import { inspectLevel, outlineLevel } from './describe';
import { build, extra, level } from './levels.fixtures';

const blocksOf = (document, size = document.reference) =>
  inspectLevel(build(document), size).blocks.map(({ kind, x, y, w, h }) => [kind, x, y, w, h]);
const findingsOf = (fields) => outlineLevel(build(level(fields))).findings;
const placesOf = (fields) => findingsOf(fields).map(({ code, pointer }) => `${code} ${pointer}`);

const elbow = (designedFor, steps = [{ catch: true }]) => ({
  levers: ['turn-standing'],
  segments: [
    {
      steps: [
        { rise: 70, gap: 60 },
        { rise: 70, gap: 60, pivot: true },
      ],
    },
    { designedFor, steps },
  ],
});

describe('layout', () => {
  test('each step is placed from the one before, and a turn doubles back', () => {
    const steps = [
      { rise: 56, gap: 64, w: 140, orb: true },
      { rise: 60, gap: 20, turn: true },
    ];
    expect(blocksOf(level({ steps }))).toEqual([
      ['solid', 264, 504, 140, 14],
      ['orb', 326, 478, 16, 16],
      ['solid', 124, 444, 120, 14],
      ['goal', 171, 410, 26, 34],
    ]);
  });

  test('a smaller window moves what is pinned to the right and the bottom, and scales an anchor', () => {
    const document = level({
      steps: [{ rise: 50, vedge: 'top' }, { edge: 'right' }],
      extras: [{ kind: 'solid', rect: { ax: 0.5, ox: -10, ow: 20, ah: 0.5, oh: 5 } }],
    });
    expect(blocksOf(document, { w: 800, h: 460 })).toEqual([
      ['solid', 260, 510, 120, 14],
      ['solid', 240, 410, 120, 14],
      ['goal', 287, 376, 26, 34],
      ['solid', 390, 0, 20, 235],
    ]);
  });

  test('a catch lies 90 px below the pivot in the new frame, on the side that the player falls', () => {
    expect(blocksOf(level(elbow(3))).slice(1, 3)).toEqual([
      ['solid', 440, 420, 70, 70],
      ['solid', 530, 296, 14, 120],
    ]);
    expect(blocksOf(level(elbow(1)))[2]).toEqual(['solid', 406, 296, 14, 120]);
  });

  test('the goal takes its host\'s "when" and motion, and not its blink or crumble', () => {
    const steps = [{ rise: 20, when: { minW: 500 }, motion: { dx: 5 }, blink: true, crumble: true }];
    expect(build(level({ steps })).blocks[1].uses.map((use) => use.key)).toEqual(['when', 'motion']);
  });
});

describe('refusals', () => {
  test('a gap of 132 on a rise of 60 is told the reach', () => {
    expect(findingsOf({ steps: [{ rise: 60, gap: 132 }] })).toMatchObject([
      {
        code: 'level/out-of-reach',
        pointer: '/steps/0/gap',
        cause: expect.stringContaining('the reach is 102 px'),
      },
    ]);
  });

  test.each([
    [{ rise: 74, gap: 94 }, []],
    [{ rise: 75 }, ['level/out-of-reach /steps/0/rise']],
    [{ rise: 60, motion: { dy: -15 } }, ['level/out-of-reach /steps/0/rise']],
    [{ rise: 60, gap: 90, motion: { dx: 13 } }, ['level/out-of-reach /steps/0/gap']],
    [{ rise: 200, gap: 300, assisted: true }, []],
    [{ rise: 540, assisted: true }, ['level/outside-window /steps/0']],
    [{ rise: 20, w: 740 }, ['level/outside-window /steps/0']],
    [{ rise: 20, catch: true }, ['level/misplaced-catch /steps/0/catch', 'level/outside-window /steps/0']],
  ])('%j gives %j', (step, expected) => {
    expect(placesOf({ steps: [step] })).toEqual(expected);
  });

  test('a drop earns no reach, and a narrow platform leaves no run-up', () => {
    const from = (w, gap) => placesOf({ start: { x: 80, up: 200, w }, steps: [{ rise: -100, gap }] });
    expect([from(80, 124), from(80, 125), from(79, 74), from(79, 75)].map((found) => found.length)).toEqual([
      0, 1, 0, 1,
    ]);
  });

  test("the reach follows the level's physics", () => {
    const steps = [{ rise: 100, gap: 150 }];
    expect(placesOf({ steps, physics: { gravity: 1200 } })).toEqual([]);
    expect(placesOf({ steps: [{ rise: 60 }], physics: { jumpSpeed: 500 } })).toEqual([
      'level/out-of-reach /steps/0/rise',
    ]);
  });

  test('all of them come in one pass', () => {
    expect(placesOf({ floor: 'deadly', steps: [{ rise: 90 }, { gap: 200 }], goalOn: 3 })).toEqual([
      'level/deadly-start /start/up',
      'level/out-of-reach /steps/0/rise',
      'level/out-of-reach /steps/1/gap',
      'level/no-goal /goalOn',
    ]);
  });

  test('a joint turns by one quarter, on a pivot, onto a catch that is wide enough', () => {
    expect(placesOf(elbow(3))).toEqual([]);
    expect(placesOf(elbow(2, []))).toEqual(['level/bad-joint /segments/1/designedFor']);
    expect(placesOf(elbow(3, [{ catch: true, w: 59 }]))).toEqual([
      'level/narrow-catch /segments/1/steps/0/w',
    ]);
    const noPivot = { ...elbow(3), segments: [{ steps: [{ rise: 70 }] }, { designedFor: 3, steps: [] }] };
    expect(placesOf(noPivot)).toEqual(['level/missing-pivot /segments/0/steps/0']);
  });

  test('a spawn inside a hazard', () => {
    expect(placesOf({ extras: [extra('spike', 60, 544, 100, 16)] })).toEqual([
      'level/blocked-spawn /extras/0',
    ]);
  });

  test.each([
    [{ blink: { phase: 0.5 } }, false],
    [{ blink: true }, true],
    [{ motion: { dx: 200, phase: 0.25 } }, false],
    [{ motion: { dx: 200 } }, true],
  ])('a hazard that rests on the spawn, with %j, blocks it: %s', (mechanics, blocks) => {
    const extras = [extra('spike', 60, 544, 100, 16, mechanics)];
    expect(placesOf({ extras })).toEqual(blocks ? ['level/blocked-spawn /extras/0'] : []);
  });

  test('a spawn that is blocked only in the other scheme names it', () => {
    const extras = [extra('solid', 60, 544, 100, 16, { scheme: 'light' })];
    expect(findingsOf({ extras, levers: ['scheme'] }).map(({ cause }) => cause)).toEqual([
      'In the light scheme, the player starts inside this solid.',
    ]);
  });
});

describe('warnings', () => {
  test.each([
    [{ steps: [{ rise: 40, when: { maxW: 800 } }] }, ['level/absent-step /steps/0/when']],
    [{ steps: [{ rise: 40, scheme: 'light' }] }, ['level/absent-step /steps/0/scheme']],
    [{ steps: [{ rise: 40, scheme: 'light' }], levers: ['scheme'] }, []],
    [
      { extras: [extra('spike', 400, 100, 22, 100, { motion: { dy: 50 } })] },
      ['level/harmless-blade /extras/0'],
    ],
    [{ extras: [extra('spike', 400, 400, 22, 100, { motion: { dy: 50 } })] }, []],
    [{ start: { x: 990 } }, ['level/outside-window /start']],
    [{ start: { x: 50, up: 550 } }, ['level/outside-window /start']],
    [{ start: { x: 978 } }, []],
    [{ window: { w: 800, h: 500 } }, ['level/no-effect /window']],
    [{ ...elbow(3), steps: [{}] }, ['level/no-effect /steps']],
    [{ ...elbow(3), levers: [] }, ['level/missing-lever /levers']],
    [{ ...elbow(3), goalOn: 1 }, ['level/stray-goal /goalOn']],
    [{ extras: [extra('solid', 400, 100, 0, 100)] }, ['level/empty-block /extras/0']],
  ])('%j gives %j', (fields, expected) => {
    expect(placesOf(fields)).toEqual(expected);
    expect(findingsOf(fields).every((finding) => finding.severity === 'warning')).toBe(true);
  });
});
