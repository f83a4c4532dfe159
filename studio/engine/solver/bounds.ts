// What can be known for certain without a search.
import { error, type Finding } from '../finding';
import { resolveAnchor } from '../level/anchor';
import { excludedBy, pointerTo, type BuiltBlock, type BuiltLevel } from '../level/build';
import { playableSchemes } from '../level/levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../level/physics';
import { extraReachOf, isUnbounded } from '../level/refusals';
import type { World } from '../level/world';
import { overlaps, sizeLabel, type Size } from '../maths/geometry';

/** A scan tries every window size. Blocks past this many are taken to exist, and left to the search. */
const MOST_SCANS = 16;

/** Whether a block exists within this window, in some scheme that the player can choose. */
function isInside(level: BuiltLevel, block: BuiltBlock, size: Size): boolean {
  const { x, y, w, h } = resolveAnchor(block.anchor, size);
  // A turn makes the sweep swap its axes, and the player may poke 1 px out of the window.
  const margin = Math.min(Math.max(block.sweep.x, block.sweep.y), 1e9) + 1;
  const swept = { x: x - margin, y: y - margin, w: w + 2 * margin, h: h + 2 * margin };
  return (
    w > 0 &&
    h > 0 &&
    (block.travels || overlaps(swept, { x: 0, y: 0, ...size })) &&
    playableSchemes(level.source).some((scheme) => !excludedBy(block, { ...size, scheme }))
  );
}

/** What a run must touch: one block from each list. The world is at its spawn. Nothing is sure if a mechanic may do anything. */
export function necessities(world: World): BuiltBlock[][] {
  if (isUnbounded(extraReachOf(world.level))) return [];
  return [
    world.level.blocks.filter((block) => block.kind === 'goal'),
    ...world.collectables.filter((block) => world.isWanted(block)).map((block) => [block.built]),
  ];
}

export const holdsAll = (level: BuiltLevel, needed: readonly BuiltBlock[][], size: Size): boolean =>
  needed.every((anyOf) => anyOf.some((block) => isInside(level, block, size)));

function existsAtAnySize(level: BuiltLevel, block: BuiltBlock): boolean {
  const { aw = 0, ah = 0, ow = 0, oh = 0 } = block.anchor;
  if ((aw <= 0 && ow <= 0) || (ah <= 0 && oh <= 0)) return false;
  const rules = block.uses.filter((use) => use.mechanic.exists);
  for (const scheme of playableSchemes(level.source)) {
    const levelWindow = { w: 0, h: 0, scheme };
    const allows = ({ mechanic, params }: (typeof rules)[number]): boolean =>
      mechanic.exists?.(levelWindow, params) !== false;
    for (levelWindow.w = SMALLEST_WINDOW.w; levelWindow.w <= LARGEST_WINDOW.w; levelWindow.w++)
      for (levelWindow.h = SMALLEST_WINDOW.h; levelWindow.h <= LARGEST_WINDOW.h; levelWindow.h++)
        if (rules.every(allows)) return true;
  }
  return false;
}

/** A goal or a collectable that no run can touch. `size` is left out when the player may choose it. */
export function missingNecessity(
  level: BuiltLevel,
  needed: BuiltBlock[][],
  size?: Size,
): Finding | undefined {
  const { reference } = level.source;
  let scans = 0;
  const isThere = (block: BuiltBlock): boolean =>
    isInside(level, block, size ?? reference) ||
    (!size && (++scans > MOST_SCANS || existsAtAnySize(level, block)));
  const block = needed.find((anyOf) => anyOf.length > 0 && !anyOf.some(isThere))?.[0];
  if (!block) return undefined;

  const name = block.kind === 'goal' ? 'The goal' : `This ${block.kind}`;
  const where = size ? `the ${sizeLabel(size)} window` : 'any window';
  const { w, h } = resolveAnchor(block.anchor, size ?? reference);
  if (w <= 0 || h <= 0) {
    const cause = `${name} measures ${w} by ${h} px, so no run can touch it.`;
    return error('level/unreachable', block.pointer, cause, 'Give it an "ow" and an "oh" above 0.');
  }
  const rule = excludedBy(block, { ...(size ?? reference), scheme: playableSchemes(level.source)[0] });
  return rule
    ? error(
        'level/unreachable',
        pointerTo(block.pointer, rule.key),
        `${name} does not exist in ${where}, because of this "${rule.key}", so no run can finish.`,
        `Change the "${rule.key}", or add the lever that lets the player satisfy it.`,
      )
    : error(
        'level/unreachable',
        block.pointer,
        `${name} lies outside ${where}, so no run can finish.`,
        'Move it in.',
      );
}
