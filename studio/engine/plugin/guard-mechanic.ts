import * as v from 'valibot';
import type { LiveBlock } from '../level/compile';
import type { Attachment, Game } from '../registry/game';
import type { Hooks, Mechanic } from '../registry/mechanic';
import { lookFlaw } from './check-results';
import type { PluginSite } from './fault';
import { badResult, placeOf, thrownBy, type Guard } from './guard';
import * as is from './rules';

type HookName = keyof Hooks<Attachment>;
type AnyHook = (game: Game, own: Attachment | readonly Attachment[]) => unknown;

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

function unmeasured<Holder>(
  holder: Holder,
  name: string,
  keys: (keyof Holder & string)[],
): string | undefined {
  const key = keys.find((each) => !is.isMeasure(holder[each]));
  return key && `it left ${name}.${key} at ${is.shown(holder[key])}`;
}

/** The sums are quick, and only a doubtful one is looked into. */
function hookFlaw(name: HookName, game: Game, block: LiveBlock, result: unknown): string | undefined {
  const { abs } = Math;
  if (!(abs(game.x) + abs(game.y) + abs(game.vx) + abs(game.vy) <= is.FARTHEST))
    return unmeasured(game, 'game', ['x', 'y', 'vx', 'vy']);
  switch (name) {
    case 'present':
    case 'wanted':
      return typeof result === 'boolean' ? undefined : answerFlaw(result);
    case 'strain':
      return Number.isFinite(result) ? undefined : `it is ${is.shown(result)}, where a number is wanted`;
    case 'place':
      return is.isMeasure(block.x + block.y + block.w + block.h)
        ? undefined
        : unmeasured(block, 'block', ['x', 'y', 'w', 'h']);
    case 'carry':
      return is.isMeasure(game.acceleration + game.braking)
        ? undefined
        : unmeasured(game, 'game', ['acceleration', 'braking']);
    default:
      return undefined;
  }
}

function guardHook(name: HookName, hook: AnyHook, { site, tracer }: Guard): AnyHook {
  const isForLevel = name === 'begin' || name === 'control';
  const siteOn = ({ built }: LiveBlock): PluginSite => ({ ...site, pointer: built.pointer });
  // By the block's index. A look-up in a WeakMap costs more than most hooks.
  const known: { block: LiveBlock; site: PluginSite }[] = [];
  return (game, own) => {
    const attachment = isForLevel ? (own as Attachment[])[0] : (own as Attachment);
    const block = attachment.block as LiveBlock;
    if (tracer.wants(attachment)) {
      let place = known[block.index];
      if (place?.block !== block) place = known[block.index] = { block, site: siteOn(block) };
      tracer.enter(place.site);
    }
    let result: unknown;
    try {
      result = hook(game, own);
    } catch (thrown) {
      throw thrownBy(siteOn(block), placeOf(site, name), thrown);
    }
    const flaw = hookFlaw(name, game, block, result);
    if (flaw !== undefined) throw badResult(siteOn(block), placeOf(site, name), flaw);
    return result;
  };
}

export function guardMechanic(mechanic: Mechanic, guard: Guard): Mechanic {
  const { block, hooks = {} } = mechanic;
  const written = Object.entries(hooks as Record<HookName, AnyHook | undefined>);
  return {
    ...mechanic,
    block: block && { ...block, onStep: guard.method(block, 'onStep', FLAWS.onStep) },
    exists: guard.method(mechanic, 'exists', FLAWS.exists),
    cycle: guard.method(mechanic, 'cycle', FLAWS.cycle),
    sweep: guard.method(mechanic, 'sweep', FLAWS.sweep),
    reach: guard.method(mechanic, 'reach', FLAWS.reach),
    sizesToTry: guard.method(mechanic, 'sizesToTry', FLAWS.sizesToTry),
    look: guard.method(mechanic, 'look', lookFlaw),
    hooks: Object.fromEntries(
      written.flatMap(([name, hook]) => (hook ? [[name, guardHook(name as HookName, hook, guard)]] : [])),
    ),
  };
}
