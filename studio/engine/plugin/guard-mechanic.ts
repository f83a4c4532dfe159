import * as v from 'valibot';
import type { Mechanic } from '../registry/mechanic';
import { lookFlaw } from './check-results';
import type { Guard } from './guard';
import { guardHooks } from './guard-hooks';
import * as is from './rules';

const maybe = v.optional;
const distance = is.between(-Infinity, Infinity);
const answerFlaw = is.flawFinder(is.flag, 'the answer');
const pixels = maybe(is.list(is.whole(-100_000, 100_000), 1000));

const FLAWS = {
  exists: answerFlaw,
  cycle: is.flawFinder(v.object({ period: is.between(0.001, Infinity), phase: is.measure }), 'cycle'),
  sweep: is.flawFinder(v.object({ x: distance, y: distance }), 'sweep'),
  reach: is.flawFinder(
    v.object({
      rise: maybe(is.between(0, Infinity)),
      gap: maybe(is.between(0, Infinity)),
      launch: maybe(is.between(0, is.FARTHEST)),
      drift: maybe(is.flag),
    }),
    'reach',
  ),
  sizesToTry: is.flawFinder(v.object({ widths: pixels, heights: pixels }), 'sizes'),
  onStep: is.flawFinder(v.object({ x: is.measure, y: is.measure, w: is.measure, h: is.measure }), 'rect'),
};

export function guardMechanic(mechanic: Mechanic, guard: Guard): Mechanic {
  const { block, hooks = {} } = mechanic;
  return {
    ...mechanic,
    block: block && { ...block, onStep: guard.method(block, 'onStep', FLAWS.onStep) },
    exists: guard.method(mechanic, 'exists', FLAWS.exists),
    cycle: guard.method(mechanic, 'cycle', FLAWS.cycle),
    sweep: guard.method(mechanic, 'sweep', FLAWS.sweep),
    reach: guard.method(mechanic, 'reach', FLAWS.reach),
    sizesToTry: guard.method(mechanic, 'sizesToTry', FLAWS.sizesToTry),
    look: guard.method(mechanic, 'look', lookFlaw),
    hooks: guardHooks(hooks, guard),
  };
}
