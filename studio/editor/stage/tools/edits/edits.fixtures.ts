import fc from 'fast-check';
import { describeMechanics } from '../../../../engine/registry/registry';
import { builtInRegistry } from '../../../../hosts/built-in-registry';
import { outlineOf, pick } from '../../gestures/levels.fixtures';
import { targetsOf } from '../../gestures/target';
import { listTools } from '../tools';
import { LEVERS, setLever } from './levers';
import { mechanicOn, setParams } from './mechanics';
import { setPin } from './pins';
import { planAt, planBySelection } from './plans';
import { proposeTurns, removeSegments } from './segments';
import { makeOpening, makeReference } from './sizes';

export const mechanics = describeMechanics(builtInRegistry);
export const tools = listTools(mechanics);

export const siteOf = (level, window = level.reference, quarter = 0) => ({
  level,
  outline: outlineOf(level),
  mechanics,
  window,
  quarter,
});

export const anySize = fc.record({
  w: fc.integer({ min: 320, max: 1920 }),
  h: fc.integer({ min: 240, max: 1200 }),
});
const anyTool = fc.constantFrom(...tools.filter(({ id }) => id !== 'select'));
const target = (level, index) => pick(targetsOf(level), index);

/** Any one thing that the stage's tools do, as a function from a level to its edits. */
export const anyToolEdit = fc.oneof(
  fc.tuple(anyTool, fc.nat(900), fc.nat(500), fc.option(fc.nat(), { freq: 2 })).map(
    ([tool, x, y, index]) =>
      (level) =>
        planAt(siteOf(level), tool, { x, y }, index === null ? undefined : target(level, index)).edits,
  ),
  fc.tuple(anyTool, fc.nat()).map(
    ([tool, index]) =>
      (level) =>
        planBySelection(siteOf(level), tool, [target(level, index)]).edits,
  ),
  fc
    .tuple(fc.nat(), fc.constantFrom('x', 'y'), fc.constantFrom('start', 'centre', 'end', 'stretch'), anySize)
    .map(
      ([index, ...rest]) =>
        (level) =>
          setPin(level, target(level, index), ...rest),
    ),
  fc.tuple(fc.nat(), fc.nat(80)).map(([index, dy]) => (level) => {
    const moving = targetsOf(level).filter((each) => mechanicOn(level, each, 'motion'));
    return moving.length > 0 ? setParams(level, pick(moving, index), 'motion', { dy }) : [];
  }),
  fc.tuple(fc.constantFrom(...LEVERS), fc.boolean()).map((args) => (level) => setLever(level, ...args)),
  fc.tuple(fc.constantFrom(makeReference, makeOpening), anySize).map(
    ([make, size]) =>
      (level) =>
        make(level, size),
  ),
  fc
    .constantFrom('left', 'right')
    .map((wall) => (level) => proposeTurns(level, outlineOf(level).physics, wall)[0]?.edits ?? []),
  fc.integer({ min: 1, max: 2 }).map((index) => (level) => removeSegments(level, index)),
);
