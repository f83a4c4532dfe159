import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toFrame } from '../../../engine/level/frame';
import { layPath } from '../../../engine/level/path';
import { addStep, slotsOf } from './add';
import { anyLevel, anyMove, blocksOf, edited, holds, levelOf, outlineOf, pick } from './levels.fixtures';
import { proposeStep, proposeStepAt } from './propose';
import { keptBecause, remove } from './remove';
import { pulled } from './reshape';
import { reshape, restOf, targetAt, targetsOf } from './target';

const OTHER_WINDOW = { w: 760, h: 700 };

const threeLedges = levelOf({ steps: [{ rise: 56, gap: 64, w: 140 }, { rise: 48, gap: 70 }, {}] });
const target = (level, pointer) => targetAt(targetsOf(level), pointer);
const drag = (level, held, by, grip = 'body', carry = false) =>
  reshape(level, held, pulled(held.rect, grip, by, held.smallest), carry);
const rects = (level) => outlineOf(level).steps.map(({ rect }) => rect);
const goalOf = (level) => blocksOf(level).find(({ kind }) => kind === 'goal');
const errorsAt = (level, pointer) =>
  outlineOf(level).findings.filter(
    (finding) => finding.severity === 'error' && `${finding.pointer}/`.startsWith(`${pointer}/`),
  );

describe('dragging', () => {
  test('writes the rise and gap of the step and of the next, and nothing else', () => {
    expect(drag(threeLedges, target(threeLedges, '/steps/0/gap'), { x: 10, y: -4 })).toEqual([
      { op: 'set', pointer: '/steps/0/rise', value: 60 },
      { op: 'set', pointer: '/steps/0/gap', value: 74 },
      { op: 'set', pointer: '/steps/1/rise', value: 44 },
      { op: 'set', pointer: '/steps/1/gap', value: 60 },
    ]);
  });

  test('leaves a default unwritten', () => {
    expect(drag(threeLedges, target(threeLedges, '/steps/2'), { x: 0, y: -9 })).toEqual([
      { op: 'set', pointer: '/steps/2/rise', value: 9 },
    ]);
  });

  test('past the platform before, turns round, so that the builder still measures the jump', () => {
    const level = edited(
      threeLedges,
      drag(threeLedges, target(threeLedges, '/steps/2'), { x: -520, y: -60 }),
    );
    expect(level.steps[2]).toEqual({ rise: 60, gap: 220, turn: true });
    expect(errorsAt(level, '/steps/2')).toMatchObject([{ code: 'level/out-of-reach' }]);
  });

  test('puts a step where it is pulled, and moves no other but the catch of a pivot', () =>
    holds(anyLevel, fc.nat(), fc.nat(), anyMove, (level, which, whichGrip, by) => {
      const held = pick(targetsOf(level).slice(1), which);
      const grip = pick([...held.grips, ...(held.fixedBecause ? [] : ['body'])], whichGrip);
      const index = held.laid.number - 1;
      const expected = rects(level).with(index, pulled(held.rect, grip, by, held.smallest));
      const found = rects(edited(level, drag(level, held, by, grip)));
      if (outlineOf(level).steps[index + 1]?.isCatch) expected[index + 1] = found[index + 1];
      expect(found).toEqual(expected);
    }));

  test('with carry, takes every later step along by the same distance in the world', () =>
    holds(anyLevel, fc.nat(), anyMove, (level, which, by) => {
      const held = pick(
        targetsOf(level).filter(({ laid, fixedBecause }) => laid && !fixedBecause),
        which,
      );
      const after = blocksOf(edited(level, drag(level, held, by, 'body', true)));
      const before = blocksOf(level);
      const shifts = outlineOf(level)
        .steps.slice(held.laid.number - 1)
        .map(({ block }) => `${after[block].x - before[block].x} ${after[block].y - before[block].y}`);
      expect(new Set(shifts).size).toBe(1);
    }));

  test('the start leaves every step in place, on or off the floor', () =>
    holds(anyLevel, anyMove, (level, by) => {
      const moved = edited(level, drag(level, target(level, '/start'), by));
      expect(moved.start).toMatchObject({
        x: Math.max(0, level.start.x + by.x),
        up: Math.max(0, level.start.up - by.y),
      });
      expect(rects(moved)).toEqual(rects(level));
    }));

  test('an extra keeps its pins', () => {
    const level = levelOf({
      steps: [{}],
      extras: [{ kind: 'spike', rect: { ax: 1, ay: 1, ox: -200, oy: -16, ow: 80, oh: 16 } }],
    });
    const wider = edited(
      level,
      drag(level, target(level, '/extras/0/rect'), { x: -30, y: 99 }, { x: -1, y: 0 }),
    );
    expect(wider.extras[0].rect).toEqual({ ax: 1, ay: 1, ox: -230, oy: -16, ow: 110, oh: 16 });
  });

  test('handles sit where the builder puts the block, in any window', () =>
    holds(anyLevel, (level) => {
      const blocks = blocksOf(level, OTHER_WINDOW);
      for (const { pointer, block } of outlineOf(level).steps)
        expect(blocks[block]).toMatchObject(restOf(target(level, pointer), OTHER_WINDOW));
    }));
});

describe('deleting', () => {
  test('leaves the other steps, and a goal on one of them, in place', () =>
    holds(anyLevel, fc.nat(), fc.nat(), (plain, which, host) => {
      const level = { ...plain, goalOn: host % layPath(plain).hosts.length };
      const doomed = pick(
        targetsOf(level).filter((each) => !keptBecause(level, each)),
        which,
      );
      const after = edited(level, remove(level, doomed));
      expect(rects(after)).toEqual(rects(level).toSpliced(doomed.laid.number - 1, 1));
      if (goalOf(level).pointer === doomed.pointer) expect(after.goalOn).toBe(level.goalOn - 1);
      else expect(goalOf(after)).toEqual({ ...goalOf(level), pointer: expect.any(String) });
    }));

  test('refuses the start, and a pivot that a segment turns on', () => {
    const level = levelOf({
      segments: [{ steps: [{ pivot: true }] }, { designedFor: 1, steps: [{ catch: true }] }],
    });
    expect(targetsOf(level).map((each) => keptBecause(level, each))).toEqual([
      expect.stringContaining('start'),
      expect.stringContaining('pivot'),
      undefined,
    ]);
  });
});

describe('adding', () => {
  test('leaves the other steps and the goal in place, in any slot', () =>
    holds(anyLevel, fc.nat(), fc.nat(), anyMove, (plain, which, host, by) => {
      const level = { ...plain, goalOn: host % layPath(plain).hosts.length };
      const slot = pick(slotsOf(level), which);
      const rect = { x: slot.from.x + by.x, y: slot.from.y + by.y, w: 90, h: 14 };
      const after = edited(level, addStep(level, { slot, rect }));
      expect(rects(after)).toEqual(rects(level).toSpliced(slot.index, 0, rect));
      expect(outlineOf(after).steps[slot.index].pointer).toBe(slot.pointer);
      expect(goalOf(after)).toEqual({ ...goalOf(level), pointer: expect.any(String) });
      expect(
        outlineOf(after)
          .findings.map(({ code }) => code)
          .join(),
      ).not.toMatch(/pivot|catch/);
    }));

  test('the builder refuses a proposed step for nothing but lying past the edge, and seldom that', () => {
    let proposed = 0;
    holds(anyLevel, fc.nat(), (level, which) => {
      const addition = proposeStep(level, outlineOf(level), pick(slotsOf(level), which).after);
      if (!addition) return;
      const errors = errorsAt(edited(level, addStep(level, addition)), addition.slot.pointer);
      if (errors.length === 0) proposed++;
      expect(errors.filter(({ code }) => code !== 'level/outside-window')).toEqual([]);
    });
    expect(proposed).toBeGreaterThan(60);
  });

  test('proposals climb from an empty level, doubling back at the edge', () => {
    let level = levelOf({});
    for (let count = 0; count < 9; count++)
      level = edited(
        level,
        addStep(level, proposeStep(level, outlineOf(level), layPath(level).hosts.at(-1).pointer)),
      );
    expect(outlineOf(level).findings).toEqual([]);
    expect(outlineOf(level).steps.map(({ direction }) => direction)).toEqual([1, 1, 1, 1, -1, -1, -1, -1, 1]);
  });

  test('a proposal is not sunk into the floor', () => {
    const level = levelOf({
      start: { x: 80, up: 0 },
      steps: [
        { rise: 56, gap: 64, w: 140 },
        { rise: 48, gap: 70 },
      ],
    });
    const { rect } = proposeStep(level, outlineOf(level), '/steps/0');
    expect(rect.y + rect.h).toBeLessThan(level.reference.h);
  });

  test('a double click in a gap that is too wide bridges it', () => {
    const level = levelOf({ steps: [{ gap: 280 }, {}] });
    const addition = proposeStepAt(level, outlineOf(level), { x: 370, y: 500 }, 0, level.reference);
    expect(addition.slot.pointer).toBe('/steps/0');
    expect(outlineOf(edited(level, addStep(level, addition))).findings).toEqual([]);
  });

  test('a double click puts the step under the pointer, in another window and quarter', () => {
    const level = levelOf({
      designedFor: 1,
      start: { x: 40, up: 60 },
      steps: [{ edge: 'right', vedge: 'top' }],
    });
    const addition = proposeStepAt(level, outlineOf(level), { x: 500, y: 600 }, 1, OTHER_WINDOW);
    const added = blocksOf(edited(level, addStep(level, addition)), OTHER_WINDOW).find(
      ({ pointer }) => pointer === addition.slot.pointer,
    );
    expect(toFrame(added, OTHER_WINDOW, 1)).toEqual({ x: 440, y: 593, w: 120, h: 14 });
  });
});
