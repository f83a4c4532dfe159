import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createLevelReader } from '../../../../engine/document/read';
import { createRuntime } from '../../../../engine/runtime/local-runtime';
import { builtInRegistry } from '../../../../hosts/built-in-registry';
import { anyLevel, blocksOf, edited, holds, levelOf, outlineOf, pick } from '../../gestures/levels.fixtures';
import { restOf, targetAt, targetsOf } from '../../gestures/target';
import { listTools } from '../tools';
import { anySize, anyToolEdit, mechanics, siteOf, tools } from './edits.fixtures';
import { applyKeepingComments } from './keep-comments';
import { setLever } from './levers';
import { freeCarried, setParams } from './mechanics';
import { pinOf, setPin } from './pins';
import { planAt, planBlock, planBySelection, planErase } from './plans';
import { proposeTurns, removeSegments } from './segments';
import { makeOpening, makeReference } from './sizes';

const STEPS = [
  { rise: 40, gap: 60 },
  { rise: 40, gap: 60 },
];
const plain = levelOf({ steps: STEPS });
const tool = (id) => tools.find((each) => each.id === id || each.id === `mechanic:${id}`);
const at = (level, pointer) => targetAt(targetsOf(level), pointer);
const verdictOn = async (level) =>
  (await createRuntime(builtInRegistry, async () => {}).prove(level)).verdict;
const example = (name) => JSON.parse(readFileSync(`levels/${name}.json`, 'utf8'));

function use(level, id, pointer?) {
  const { edits, select } = planBySelection(siteOf(level), tool(id), pointer ? [at(level, pointer)] : []);
  return [edited(level, edits), select];
}

test('whatever the tools do, the level still passes the schema', () => {
  const read = createLevelReader(mechanics);
  holds(anyLevel, fc.array(anyToolEdit, { maxLength: 4 }), (first, changes) => {
    const level = changes.reduce((now, change) => edited(now, change(now)), first);
    const { level: sound, problems } = read(JSON.stringify(level));
    expect(sound, problems[0]?.cause).toBeDefined();
  });
});

describe('the palette', () => {
  test('lists a plugin’s mechanics, which take no key from a built-in', () => {
    const glue = { ...tool('ice').mechanic, key: 'acme/glue', title: 'Glue' };
    const listed = listTools([...mechanics, glue]);
    const keys = (list) => list.filter(({ shortcut }) => shortcut).map(({ id, shortcut }) => [id, shortcut]);
    expect(keys(listed)).toEqual(keys(tools));
    const item = listed.find(({ title }) => title === 'Glue');
    const { edits } = planAt(siteOf(plain), item, { x: 0, y: 0 }, at(plain, '/steps/0'));
    expect(edited(plain, edits).steps[0]).toEqual({ ...STEPS[0], 'acme/glue': true });
  });

  test('builds a level that can be won with no pointer', async () => {
    let [level, selection] = [levelOf({ steps: [] }), undefined];
    for (const id of ['step', 'step', 'ice', 'step', 'orb', 'step', 'step', 'step', 'spike', 'solid'])
      [level, selection] = use(level, id, selection);
    expect(level.steps).toHaveLength(6);
    expect(level.steps.slice(1, 3)).toMatchObject([{ ice: true }, { orb: true }]);
    expect(level.extras.map(({ kind }) => kind)).toEqual(['spike', 'solid']);
    expect(await verdictOn(level)).toBe('accepted');
  });

  test('takes off a mechanic that the selection has, and swaps one scheme for the other', () => {
    expect(use(use(plain, 'ice', '/steps/0')[0], 'ice', '/steps/0')[0]).toEqual(plain);
    const [light] = use(plain, 'scheme:light', '/steps/0');
    expect(use(light, 'scheme:dark', '/steps/0')[0].steps[0].scheme).toBe('dark');
  });

  test('gives the player the lever that makes a block come and go', () => {
    const leversAfter = (level, id) =>
      edited(level, planBySelection(siteOf(level), tool(id), [at(level, '/steps/0')]).edits).levers;
    expect(leversAfter(plain, 'scheme:light')).toEqual(['scheme']);
    expect(leversAfter(plain, 'scheme:dark')).toBeUndefined();
    expect(leversAfter(plain, 'when')).toEqual(['resize']);
    expect(leversAfter({ ...plain, levers: ['drag'] }, 'when')).toEqual(['drag']);
    expect(leversAfter({ ...plain, scroll: { w: 640, h: 420 } }, 'when')).toBeUndefined();
  });

  test('keeps the parameters of a mechanic that is dropped twice, and refuses one that does not fit', () => {
    const level = levelOf({ steps: [{ conveyor: { speed: -90 } }] });
    const drop = (id) => planAt(siteOf(level), tool(id), { x: 0, y: 0 }, at(level, '/steps/0'));
    expect(drop('conveyor')).toMatchObject({ edits: [], label: expect.stringContaining('already has') });
    expect(drop('chase')).toMatchObject({ edits: [], label: 'Step 1 cannot take Chasing blade.' });
  });

  test('stands spikes on a step, where they stay in any window', () => {
    const level = levelOf({ steps: [{ rise: 40, edge: 'right', vedge: 'top' }] });
    const spiked = edited(
      level,
      planAt(siteOf(level), tool('spike'), { x: 340, y: 0 }, at(level, '/steps/0')).edits,
    );
    const [step, spike] = ['/steps/0', '/extras/0'].map((pointer) =>
      restOf(at(spiked, pointer), { w: 1400, h: 900 }),
    );
    expect([spike.y + spike.h, spike.x + spike.w / 2 - step.x]).toEqual([step.y, 50]);
  });

  test('makes a side platform of a material that is dropped in empty room', () => {
    expect(edited(plain, planAt(siteOf(plain), tool('ice'), { x: 500, y: 107 }).edits).extras).toEqual([
      { kind: 'solid', rect: { ay: 1, ox: 440, oy: -460, ow: 120, oh: 14 }, ice: true },
    ]);
  });

  test.each([
    [{ x: 960, y: 0, w: 40, h: 100 }, 0, { ax: 1, ox: -40, ow: 40, oh: 100 }],
    [{ x: 300, y: 0, w: 20, h: 560 }, 0, { ox: 300, ah: 1, ow: 20 }],
    [{ x: 100, y: 980, w: 50, h: 20 }, 3, { ax: 1, ay: 1, ox: -20, oy: -150, ow: 20, oh: 50 }],
  ])('pins a wall to the sides that it is drawn against: %o', (rect, quarter, anchor) => {
    const { edits } = planBlock(siteOf(plain, plain.reference, quarter), tool('solid'), rect);
    expect(edited(plain, edits).extras[0].rect).toEqual(anchor);
  });

  test('erases the mechanic that is named, then the rest, and an extra last', () => {
    let level = levelOf({ extras: [{ kind: 'spike', rect: { ow: 9, oh: 9 }, motion: true, blink: true }] });
    const erase = (key?) =>
      (level = edited(level, planErase(siteOf(level), at(level, '/extras/0'), key).edits));
    expect(Object.keys(erase('motion').extras[0])).toEqual(['kind', 'rect', 'blink']);
    expect(Object.keys(erase().extras[0])).toEqual(['kind', 'rect']);
    expect(erase().extras).toEqual([]);
  });
});

describe('handles', () => {
  test('leave a mechanic on when its last parameter goes', () => {
    const level = levelOf({ steps: [{ when: { minW: 600 } }] });
    const set = (params) =>
      edited(level, setParams(level, at(level, '/steps/0'), 'when', params)).steps[0].when;
    expect([set({ maxH: 700 }), set({ minW: undefined })]).toEqual([{ minW: 600, maxH: 700 }, true]);
  });

  test('free an orb from its step', () => {
    const level = levelOf({ steps: [{ orb: true }] });
    const rect = { x: 300, y: 200, w: 16, h: 16 };
    const freed = edited(level, freeCarried(level, at(level, '/steps/0'), 'orb', rect, level.reference));
    expect(blocksOf(freed).filter(({ kind }) => kind === 'orb')).toMatchObject([
      { ...rect, pointer: '/extras/0' },
    ]);
  });
});

describe('pins', () => {
  test('hold an extra where it is, at the size shown', () => {
    const level = levelOf({
      extras: [{ kind: 'solid', rect: { ax: 0.3, ay: 1, ox: 5, oy: -90, ow: 40, oh: 30 } }],
    });
    const pins = fc.constantFrom('start', 'centre', 'end', 'stretch');
    holds(anySize, fc.constantFrom('x', 'y'), pins, (size, axis, pin) => {
      const was = at(level, '/extras/0');
      const now = at(edited(level, setPin(level, was, axis, pin, size)), '/extras/0');
      expect(pinOf(now.anchor, axis)).toBe(pin);
      for (const side of 'xywh') expect(restOf(now, size)[side]).toBeCloseTo(restOf(was, size)[side], 1);
    });
  });

  test('hold a step where it is, in any quarter', () => {
    holds(
      anyLevel,
      fc.nat(),
      anySize,
      fc.constantFrom('x', 'y'),
      fc.constantFrom('start', 'end'),
      (level, index, size, axis, pin) => {
        const was = pick(
          targetsOf(level).filter(({ laid }) => laid && !laid.step.catch),
          index,
        );
        const now = at(edited(level, setPin(level, was, axis, pin, size)), was.pointer);
        expect([pinOf(now.anchor, axis), restOf(now, size)]).toEqual([pin, restOf(was, size)]);
      },
    );
  });
});

describe('the toolbar', () => {
  test('keeps one of the two turn levers, and no empty list', () => {
    const turning = { ...plain, levers: ['scheme', 'turn'] };
    expect(edited(turning, setLever(turning, 'turn-standing', true)).levers).toEqual([
      'scheme',
      'turn-standing',
    ]);
    const one = { ...plain, levers: ['drag'] };
    expect(edited(one, setLever(one, 'drag', false))).toEqual(plain);
  });

  test('makes a size the reference without moving a block', () => {
    const level = example('close-the-gap');
    const made = edited(level, makeReference(level, level.window));
    expect([made.reference, made.window]).toEqual([level.window, undefined]);
    expect(blocksOf(made)).toEqual(blocksOf(level, level.window));
  });

  test('gives an opening size the lever that it needs', () => {
    const window = { w: 700, h: 500 };
    expect(edited(plain, makeOpening(plain, window))).toEqual({ ...plain, window, levers: ['resize'] });
  });
});

describe('a quarter turn', () => {
  const turnsOf = (level, wall) => proposeTurns(level, outlineOf(level).physics, wall);

  test.each([
    ['left', levelOf({ start: { x: 760, up: 40 }, steps: [{ rise: 40, turn: true }] })],
    ['right', plain],
  ])('onto the %s wall is accepted, and removing it restores the level', async (wall, level) => {
    const [turn] = turnsOf(level, wall);
    const turned = edited(level, turn.edits);
    expect(turned).toEqual(turn.level);
    expect(outlineOf(turned).findings).toEqual([]);
    expect(await verdictOn(turned)).toBe('accepted');
    expect(edited(turned, removeSegments(turned, 1))).toEqual(level);
  });

  test('keeps the comments among the steps, on the way in and out', () => {
    const text = JSON.stringify(plain, null, 2).replace('"steps": [', '"steps": [\n    // A gentle start.');
    const [turn] = turnsOf(plain, 'right');
    const turned = applyKeepingComments(text, turn.edits);
    expect(parse(turned)).toEqual(turn.level);
    expect(turned).toContain('\n        // A gentle start.\n');
    expect(applyKeepingComments(turned, removeSegments(turn.level, 1))).toBe(text);
  });

  test('follows another, and is removed alone', () => {
    const once = edited(plain, turnsOf(plain, 'right')[0].edits);
    const twice = edited(once, [...turnsOf(once, 'left'), ...turnsOf(once, 'right')][0].edits);
    expect(twice.segments).toHaveLength(3);
    expect(outlineOf(twice).findings).toEqual([]);
    expect(edited(twice, removeSegments(twice, 2))).toEqual(once);
  });

  test('gives the builder nothing more to refuse', () => {
    const errors = (level) => outlineOf(level).findings.filter(({ severity }) => severity === 'error').length;
    for (const [level, wall] of fc.sample(fc.tuple(anyLevel, fc.constantFrom('left', 'right')), {
      seed: 7,
      numRuns: 60,
    }))
      for (const { edits } of turnsOf(level, wall).slice(0, 1))
        expect(errors(edited(level, edits))).toBeLessThanOrEqual(errors(level));
  });
});
