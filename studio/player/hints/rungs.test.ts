import { afterEach, describe, expect, test, vi } from 'vitest';
import builtInWords from './built-in-words';
import { recall, remember } from './memory';
import { climb } from './rungs';
import { topicsOf } from './topics';

const LEVEL = { kind: 'level', version: 1, id: 'one', reference: { w: 800, h: 500 }, start: { x: 40 } };

test.each([
  ['easy', [45, 100, 180], [5, 12, 22]],
  ['medium', [75, 160, 280], [8, 18, 30]],
  [undefined, [75, 160, 280], [8, 18, 30]],
  ['hard', [120, 250, 420], [12, 26, 45]],
  ['impossible', [120, 250, 420], [12, 26, 45]],
])('the tier %s earns each rung by time or by deaths, and no sooner', (tier, seconds, deaths) => {
  const earned = (...effort) => climb(tier, { seconds: effort[0], deaths: effort[1] }).earned;
  for (const rung of [0, 1, 2]) {
    expect(earned(seconds[rung] - 1, deaths[rung] - 1)).toBe(rung);
    expect([earned(seconds[rung], 0), earned(0, deaths[rung])]).toEqual([rung + 1, rung + 1]);
  }
});

test('a later visit goes on from the rung remembered', () => {
  expect(climb('easy', { seconds: 5, deaths: 1 }, 1)).toEqual({
    earned: 1,
    left: { seconds: 50, deaths: 6 },
  });
  expect(climb('easy', { seconds: 0, deaths: 0 }, 3)).toEqual({ earned: 3 });
});

test('topics are the levers and the mechanics in use, or else the jump', () => {
  const words = [...builtInWords, { key: 'theirs/gate', title: 'Portal', hint: 'Step in.' }];
  const titles = (changes) => topicsOf({ ...LEVEL, ...changes }, words).map(({ title }) => title);
  expect(titles({})).toEqual(['Running', 'Jumping']);
  expect(
    titles({
      levers: ['resize', 'drag'],
      floor: 'deadly',
      segments: [{ steps: [{ ice: true, orb: false }, { ice: {} }] }],
      extras: [{ kind: 'theirs/gate', rect: {} }],
    }),
  ).toEqual(['Dragging', 'Ice', 'Portal', 'Deadly floor']);
});

describe('memory', () => {
  const NOTHING = { earned: 0, read: 0 };
  const store = (text = null) =>
    vi.stubGlobal('window', { localStorage: { getItem: () => text, setItem: (_, next) => (text = next) } });
  afterEach(() => vi.unstubAllGlobals());

  test('keeps two levels of one id apart, and never goes down', () => {
    store();
    const twin = { ...LEVEL, start: { x: 41 } };
    remember(LEVEL, { earned: 2, read: 1 });
    expect(recall(twin)).toEqual(NOTHING);
    remember(twin, { earned: 3, read: 3 });
    remember(LEVEL, { earned: 1, read: 0 });
    expect(recall(LEVEL)).toEqual({ earned: 2, read: 1 });
  });

  test('forgets the oldest of more than 200 levels', () => {
    store();
    const levels = Array.from({ length: 201 }, (_, index) => ({ ...LEVEL, id: `level-${index}` }));
    levels.forEach((level) => remember(level, { earned: 1, read: 0 }));
    expect(levels.slice(0, 2).map((level) => recall(level).earned)).toEqual([0, 1]);
  });

  test.each(['{', 'null', '7', '{}', '[null,{"earned":9}]'])('starts afresh from %s', (damaged) => {
    store(damaged);
    expect(recall(LEVEL)).toEqual(NOTHING);
    remember(LEVEL, { earned: 1, read: 1 });
    expect(recall(LEVEL).earned).toBe(1);
  });

  test('does without a storage that is blocked or full', () => {
    const refuse = () => {
      throw new Error('Refused.');
    };
    vi.stubGlobal('window', { localStorage: { getItem: refuse, setItem: refuse } });
    remember(LEVEL, { earned: 1, read: 0 });
    expect(recall(LEVEL)).toEqual(NOTHING);
  });
});
