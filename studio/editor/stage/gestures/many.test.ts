import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toFrame, toWorld, turnVector } from '../../../engine/level/frame';
import { layPath } from '../../../engine/level/path';
import { jsonIn } from '../../store/syntax';
import { slotsOf } from './add';
import { copyParts } from './copy';
import { freeGoal, hostUnder, selectablesOf, standGoal } from './goal';
import { anyLevel, anyMove, blocksOf, edited, holds, levelOf, pick } from './levels.fixtures';
import { moveAll } from './move';
import { pasteParts } from './paste';
import { keptBecause, removeAll } from './remove';
import { reorder, staysBecause } from './reorder';
import { restOf, targetAt, targetsAmong, targetsOf } from './target';

const flags = fc.array(fc.boolean(), { minLength: 20, maxLength: 20 });
const stepsOf = (level) => layPath(level).steps;
const chosen = (level, picks) => targetsOf(level).filter(({ laid }, index) => laid && picks[index]);
const places = (steps) => steps.filter(({ step }) => !step.catch).map(({ rect }) => rect);
const among = (level, ...pointers) => targetsAmong(selectablesOf(level), pointers);
const goalBlock = (level) => {
  const { x, y, w, h } = blocksOf(level).find(({ kind }) => kind === 'goal');
  return { x, y, w, h };
};

const SPIKE = { kind: 'spike', rect: { ay: 1, ox: 300, oy: -14, ow: 40, oh: 14 } };
const stairs = levelOf({ steps: [10, 20, 30, 40].map((rise) => ({ rise })), goalOn: 3, extras: [SPIKE] });

describe('several at once', () => {
  test('move as one, in every quarter, and the others stay', () =>
    holds(anyLevel, flags, anyMove, (level, picks, by) => {
      const held = chosen(level, picks);
      const expected = stepsOf(level).map((laid) => {
        if (!held.some(({ pointer }) => pointer === laid.pointer)) return laid;
        const { x, y } = turnVector(by, laid.quarter);
        return { ...laid, rect: { ...laid.rect, x: laid.rect.x + x, y: laid.rect.y + y } };
      });
      expect(places(stepsOf(edited(level, moveAll(level, held, by))))).toEqual(places(expected));
    }));

  test('write only the jumps onto and off the group, or onto it alone when the rest is carried', () => {
    const held = among(stairs, '/steps/1', '/steps/2', '/extras/0', '/goal');
    const written = (carry) => moveAll(stairs, held, { x: 0, y: -5 }, carry).map(({ pointer }) => pointer);
    expect(written(false)).toEqual(['/extras/0/rect/oy', '/steps/1/rise', '/steps/3/rise']);
    expect(written(true)).toEqual(['/extras/0/rect/oy', '/steps/1/rise']);
  });

  test('are deleted, and the others stay', () =>
    holds(anyLevel, flags, (level, picks) => {
      const gone = chosen(level, picks).filter((target) => !keptBecause(level, target));
      const left = stepsOf(level).filter((laid) => !gone.some(({ pointer }) => pointer === laid.pointer));
      expect(places(stepsOf(edited(level, removeAll(level, gone))))).toEqual(places(left));
    }));

  test('hand the goal back to the nearest platform that is left', () => {
    const level = edited(stairs, removeAll(stairs, among(stairs, '/steps/1', '/steps/2', '/extras/0'), true));
    expect(level).toMatchObject({ steps: [{ rise: 10 }, { rise: 40 }], goalOn: 1, extras: [] });
  });
});

describe('pasting', () => {
  test('leaves every step where it is, and the goal on its platform', () =>
    holds(anyLevel, anyLevel, flags, fc.nat(12), fc.nat(), (source, plain, picks, after, host) => {
      const level = { ...plain, goalOn: pick(stepsOf(plain), host).step.catch ? 0 : host % 2 };
      const { edits, pointers } = pasteParts(level, copyParts(source, chosen(source, picks)), after);
      const pasted = edited(level, edits);
      expect(pointers).toHaveLength(chosen(source, picks).length);
      const old = stepsOf(pasted).filter(({ pointer }) => !pointers.includes(pointer));
      expect(places(old)).toEqual(places(stepsOf(level)));
      expect(goalBlock(pasted)).toEqual(goalBlock(level));
    }));

  test('keeps the arrangement of steps that were not neighbours, and the keys of plugins', () => {
    const source = levelOf({ steps: [{ 'acme/fan': { power: 2 } }, { rise: 30 }, { rise: 40, turn: true }] });
    const { steps } = copyParts(source, among(source, '/steps/2', '/steps/0'));
    expect(steps).toEqual([source.steps[0], { rise: 70, gap: -120, turn: true }]);
  });

  test('does not hide a step or an extra under its copy', () => {
    const level = levelOf({ steps: [{}, {}], extras: [SPIKE] });
    const parts = copyParts(level, among(level, '/steps/0', '/extras/0'));
    const pasted = edited(level, pasteParts(level, parts, 1).edits);
    expect(pasted.steps[1]).toEqual({ rise: 24 });
    expect(pasted.extras[1].rect).toMatchObject({ ox: 324, oy: -38 });
    expect(edited(level, pasteParts(level, parts, 1, true).edits).steps).toEqual([{}, {}, {}]);
  });
});

describe('reordering', () => {
  const TEXT = `{
  "reference": { "w": 1000, "h": 560 }, "start": { "x": 80 },
  "steps": [ // The path.
    // Icy.
    /* Very. */
    { "rise": 1e1, "ice": true }, // First.
    { "rise": 20 /* px */ },
    { "rise": 30 } // Last.
  ],
  "goalOn": 1
}`;

  test.each(['\n', '\r\n'])('takes comments, spelling and the goal along', (eol) => {
    const { text, pointers } = reorder(TEXT.replaceAll('\n', eol), ['/steps/0'], 3);
    expect(pointers).toEqual(['/steps/2']);
    expect(text.split(eol).slice(2)).toEqual([
      '  "steps": [ // The path.',
      '    { "rise": 20 /* px */ },',
      '    { "rise": 30 }, // Last.',
      '    // Icy.',
      '    /* Very. */',
      '    { "rise": 1e1, "ice": true } // First.',
      '  ],',
      '  "goalOn": 3',
      '}',
    ]);
    expect(reorder(text, pointers, 0).text).toBe(TEXT.replaceAll('\n', eol));
  });

  test('changes the order, across segments too, and moves no step outside the stretch', () =>
    holds(anyLevel, flags, fc.nat(), fc.nat(), (plain, picks, where, host) => {
      const level = structuredClone({ ...plain, goalOn: host % layPath(plain).hosts.length });
      stepsOf(level).forEach(({ step, number }) => (step['test/number'] = number));
      const { index: place } = pick(slotsOf(level), where);
      const pointers = chosen(level, picks)
        .map(({ pointer }) => pointer)
        .filter((pointer) => !staysBecause(level, [pointer], place));
      const result = reorder(JSON.stringify(level, null, 1), pointers, place);
      const after = jsonIn(result.text);
      const [were, now] = [stepsOf(level), stepsOf(after)];
      const numbers = (steps) => steps.map(({ step }) => step?.['test/number']);
      const moved = were.filter(({ pointer }) => pointers.includes(pointer));
      const others = (steps) => steps.filter((laid) => !moved.includes(laid));
      const order = [...others(were.slice(0, place)), ...moved, ...others(were.slice(place))];
      expect(numbers(now)).toEqual(numbers(order));
      expect(numbers(now.filter(({ pointer }) => result.pointers.includes(pointer)))).toEqual(numbers(moved));
      const end = order.findLastIndex((laid, index) => laid !== were[index]) + 1;
      expect(places(now.slice(end))).toEqual(places(were.slice(end)));
      const hostOf = (each) => layPath(each).hosts[each.goalOn];
      expect(numbers([hostOf(after)])).toEqual(numbers([hostOf(level)]));
      expect(hostOf(after).step?.pivot && hostOf(after).quarter).toBe(
        hostOf(level).step?.pivot && hostOf(level).quarter,
      );
    }));

  test('keeps a pivot and its catch together', () => {
    const segments = [{ steps: [{}, { pivot: true }] }, { designedFor: 1, steps: [{ catch: true }, {}] }];
    const level = levelOf({ segments });
    expect(staysBecause(level, ['/segments/0/steps/1'], 0)).toMatch(/keep their place/);
    expect(staysBecause(level, ['/segments/0/steps/0'], 2)).toMatch(/between a pivot and its catch/);
    expect(staysBecause(level, ['/segments/0/steps/0'], 3)).toBeUndefined();
  });
});

describe('the goal', () => {
  test('is held where the builder draws it, and stays there when it is freed', () =>
    holds(anyLevel, fc.nat(), (plain, host) => {
      const level = { ...plain, goalOn: host % layPath(plain).hosts.length };
      const goal = targetAt(selectablesOf(level), '/goal');
      expect(restOf(goal, level.reference)).toEqual(goalBlock(level));
      const freed = edited(level, freeGoal(level, goal, goalBlock(level)));
      expect(freed.goalOn).toBeUndefined();
      expect(goalBlock(freed)).toEqual(goalBlock(level));
    }));

  test('stands on the platform that is asked for, in any segment', () =>
    holds(anyLevel, fc.nat(), (level, which) => {
      const { hosts } = layPath(level);
      const { rect, quarter } = pick(hosts, which);
      const stood = goalBlock(edited(level, standGoal(level, which % hosts.length)));
      const { x, y, w, h } = toFrame(stood, level.reference, quarter);
      expect([x + w / 2, y + h]).toEqual([rect.x + rect.w / 2, rect.y]);
    }));

  test('settles on a platform that it is let go over, and nowhere else', () => {
    const level = levelOf({ designedFor: 1, steps: [{ rise: 50 }, { rise: 50 }], goal: { ow: 26, oh: 34 } });
    const { x, y } = stepsOf(level)[0].rect;
    const under = (up) =>
      hostUnder(
        level,
        toWorld({ x: x + 5, y: y - 34 - up, w: 26, h: 34 }, level.reference, 1),
        level.reference,
      );
    expect([under(10), under(40)]).toEqual([1, undefined]);
    const stood = edited(level, standGoal(level, 1));
    expect([stood.goal, stood.goalOn]).toEqual([undefined, 1]);
    expect(toFrame(goalBlock(stood), level.reference, 1).y).toBe(y - 34);
    expect(standGoal(level, 2)).toEqual([{ op: 'remove', pointer: '/goal' }]);
  });
});
