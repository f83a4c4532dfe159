import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildLevel } from '../../engine/level/build';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { adviceFor } from './advice';
import { gesturesFor } from './gestures';

const BASE = {
  kind: 'level',
  version: 1,
  id: 'base',
  reference: { w: 800, h: 500 },
  floor: 'deadly',
  levers: ['resize'],
  start: { x: 40, up: 60 },
  steps: [{ rise: 40 }, { rise: 40 }],
};
const NOW = { window: BASE.reference, scheme: 'dark', quarter: 0, player: { x: 60, y: 425 } };
const sized = (w, h = 500) => ({ window: { w, h } });
const built = (changes) => buildLevel({ ...BASE, ...changes }, builtInRegistry);
const gestures = (changes, now) => gesturesFor(built(changes), { ...NOW, ...now });
const said = (changes, now, wanted) =>
  adviceFor(built(changes), { ...NOW, ...now }, wanted).map(({ action, why }) => `${action} ${why}`);
const wall = (more) => ({ kind: 'solid', rect: { ox: 400, ow: 26, ah: 1 }, ...more });
const ALL_IS_WELL = [{ type: 'try', lever: 'resize' }];

describe('resizing', () => {
  test('follows the window toward a missing step, and past it', () => {
    const level = { steps: [{ when: { minW: 700, maxW: 710 } }, {}] };
    expect([1200, 800, 720, 705, 600].map((w) => said(level, sized(w))[0])).toEqual([
      'Make the window much narrower. A platform is missing at this size.',
      'Make the window narrower. A platform is missing at this size.',
      'Make the window a little narrower. A platform is missing at this size.',
      expect.stringContaining('Nothing seems to be missing'),
      'Make the window wider. A platform is missing at this size.',
    ]);
  });

  test('closes a gap that an anchor opens, on either axis', () => {
    expect(gestures({ steps: [{}, { edge: 'right' }] }, sized(1300))).toEqual([
      { type: 'resize', w: -3, h: 0, reason: { subject: 'step', fault: 'far' } },
    ]);
    expect(gestures({ steps: [{}, { vedge: 'top' }] }, sized(800, 900))).toMatchObject([{ w: 0, h: -3 }]);
  });

  test('trusts a long jump as its author wrote it, and a step that a safe floor leads to', () => {
    expect(gestures({ steps: [{ gap: 300, edge: 'right', assisted: true }] })).toEqual(ALL_IS_WELL);
    const low = { start: { x: 40 }, steps: [{ rise: 50, edge: 'right' }] };
    expect(gestures({ ...low, floor: 'solid' }, sized(1300))).toEqual(ALL_IS_WELL);
    const spikes = { kind: 'spike', rect: { ay: 1, ox: 200, oy: -16, ow: 400, oh: 16 } };
    expect(gestures({ ...low, floor: 'solid', extras: [spikes] }, sized(1300))).toMatchObject([{ w: -3 }]);
    expect(gestures(low, sized(1300))).toMatchObject([{ w: -3 }]);
  });

  test('brings in what is outside, unless it has been collected', () => {
    const level = { extras: [{ kind: 'orb', rect: { ay: 1, ox: 700, oy: -200, ow: 16, oh: 16 } }] };
    expect(gestures(level, sized(640))).toMatchObject([
      { w: 2, reason: { subject: 'pickup', fault: 'outside' } },
    ]);
    expect(gestures(level, { ...sized(640), spent: new Set(['/extras/0']) })).toEqual(ALL_IS_WELL);
  });

  test('takes a gate away, but brings a bridge', () => {
    const when = { minH: 400 };
    expect(gestures({ extras: [wall({ when })] })).toMatchObject([{ h: -2, reason: { fault: 'shut' } }]);
    const bridge = { kind: 'solid', rect: { ay: 1, ox: 200, oy: -60, ow: 100, oh: 14 }, when };
    expect(gestures({ extras: [bridge] })).toEqual(ALL_IS_WELL);
    expect(gestures({ extras: [bridge] }, sized(800, 300))).toMatchObject([{ h: 3 }]);
  });

  test('uncovers a goal that a pinned wall has slid over', () => {
    const extras = [{ kind: 'solid', rect: { ax: 1, ox: -200, ow: 200, ah: 1 } }];
    expect(gestures({ extras }, sized(660))).toMatchObject([
      { w: 2, reason: { subject: 'goal', fault: 'covered' } },
    ]);
  });

  test('asks for a drag when no one size will do, toward what is nearest', () => {
    const level = { levers: ['drag'], steps: [{ when: { minW: 900 } }, {}, { when: { maxW: 700 } }] };
    expect(gestures(level)).toMatchObject([{ w: 2 }, { type: 'drag' }]);
    expect(gestures(level, { player: { x: 560, y: 425 } })).toMatchObject([{ w: -2 }, { type: 'drag' }]);
  });
});

test('the scheme is flipped once, or as you go', () => {
  const level = { levers: ['scheme'], steps: [{ scheme: 'light' }, {}] };
  expect(said(level)).toEqual(['Switch to light. A platform is missing in the dark.']);
  expect(gestures(level, { scheme: 'light' })).toEqual([{ type: 'try', lever: 'scheme' }]);
  const both = { ...level, steps: [{ scheme: 'light' }, { scheme: 'dark' }] };
  expect(gestures(both)).toEqual([{ type: 'alternate' }]);
});

describe('turning', () => {
  const elbow = {
    levers: ['turn-standing'],
    segments: [
      { designedFor: 0, steps: [{ pivot: true }] },
      { designedFor: 3, steps: [{ catch: true }] },
    ],
  };

  test('goes toward the next stretch of the path, and stops there', () => {
    expect(said(elbow)[0]).toMatch(/^When the path runs out, turn the window right\..*standing/);
    expect(gestures(elbow, { quarter: 3 })).toEqual([{ type: 'try', lever: 'turn' }]);
    expect(said({ levers: ['turn'], designedFor: 1 })[0]).toMatch(/^Turn the window left\./);
    expect(gestures({ levers: ['turn'] }, { quarter: 2 })).toMatchObject([{ turns: 2, isLater: false }]);
  });

  test('names a size as it is seen on screen', () => {
    const level = { levers: ['resize', 'turn'], steps: [{ when: { minW: 900 } }] };
    expect(said(level, { quarter: 1 })[0]).toMatch(/^Make the window taller\..*sliders are swapped/);
  });
});

test('what a sandboxed mechanic hides is owned up to, with no direction', () => {
  const level = { steps: [{ 'theirs/shy': true }] };
  expect(gestures(level, { absent: new Set(['/steps/0']) })).toEqual([{ type: 'explore', lever: 'resize' }]);
});

test('a level with no lever gets technique, and a word on what is left to collect', () => {
  const level = { levers: [], steps: [{ when: { minW: 900 } }, { scheme: 'light', orb: true }] };
  expect(said(level)).toEqual([expect.stringContaining('run-up')]);
  expect(said(level, {}, 1)[0]).toContain('left to collect');
});

test('no shipped level, under any lever, gets a number or a gesture that the lever does not allow', () => {
  const TYPES = {
    resize: ['resize'],
    drag: ['resize', 'drag'],
    scheme: ['scheme', 'alternate'],
    turn: ['turn'],
  };
  const files = readdirSync('levels').filter((name) => name.endsWith('.json') && name !== 'pack.json');
  const seen = new Set();
  for (const file of files)
    for (const [lever, types] of Object.entries(TYPES))
      for (const now of [sized(400, 300), { ...sized(1500, 900), quarter: 1, scheme: 'light' }]) {
        const level = buildLevel(
          { ...JSON.parse(readFileSync(`levels/${file}`, 'utf8')), levers: [lever] },
          builtInRegistry,
        );
        for (const gesture of gesturesFor(level, { ...NOW, ...now })) {
          expect(types).toContain(gesture.lever ?? gesture.type);
          seen.add(gesture.type);
        }
        expect(JSON.stringify(adviceFor(level, { ...NOW, ...now }))).not.toMatch(/\d|undefined/);
      }
  expect([...seen]).toEqual(expect.arrayContaining(['resize', 'drag', 'alternate', 'turn']));
});

test('under a drag, the gap ahead comes before a later step that happens to lie nearer', () => {
  const ferryman = {
    kind: 'level',
    version: 1,
    id: 'ferry-and-lift',
    reference: { w: 1080, h: 640 },
    floor: 'deadly',
    levers: ['drag'],
    start: { x: 30, up: 60, w: 120 },
    steps: [
      { rise: 24, gap: 60, w: 100 },
      { rise: 0, gap: 480, w: 90, edge: 'right', assisted: true },
      { rise: 24, gap: 50, w: 130, orb: true },
      { rise: 270, gap: 40, w: 90, turn: true, vedge: 'top', assisted: true },
      { rise: 40, gap: 60, w: 110, orb: true },
      { rise: 20, gap: 70, w: 140 },
    ],
  };
  const now = { ...NOW, window: { w: 1080, h: 520 }, player: { x: 55, y: 445 } };
  const [first, second] = gesturesFor(buildLevel(ferryman, builtInRegistry), now);
  expect([first, second]).toMatchObject([{ type: 'resize', w: -3, h: 0 }, { type: 'drag' }]);
});
