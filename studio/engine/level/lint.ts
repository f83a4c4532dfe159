// What is legal to build, and very likely not what the author meant.
import { error, warning, type Finding } from '../finding';
import { overlaps, sameSize, sizeLabel, type Rect } from '../maths/geometry';
import { resolveAnchor } from './anchor';
import { excludedBy, goalHost, isDeadly, pointerTo, type BuiltBlock, type BuiltLevel } from './build';
import { allowedBy, playableSchemes } from './levers';
import { PLAYER } from './physics';

/** How far to the side of a platform a blade still threatens a player who is jumping on or off. */
const BLADE_SLACK = 40;

function absentSteps({ source, blocks }: BuiltLevel): Finding[] {
  const windows = playableSchemes(source).map((scheme) => ({ ...source.reference, scheme }));
  return blocks.flatMap((block) => {
    const reasons = windows.map((levelWindow) => excludedBy(block, levelWindow));
    const reason = reasons[0];
    if (!block.step || !reason || reasons.includes(undefined)) return [];
    const where = `${sizeLabel(source.reference)}${windows.length > 1 ? '' : `, ${windows[0].scheme}`}`;
    return warning(
      'level/absent-step',
      pointerTo(block.pointer, reason.key),
      `Step ${block.step.number} does not exist at the reference size (${where}), so its jumps were measured in a layout that nobody plays.`,
      `Change its "${reason.key}", or set "reference" to a window in which it exists.`,
    );
  });
}

function blockedSpawn({ source, blocks, spawn }: BuiltLevel): Finding[] {
  const player = { ...resolveAnchor(spawn, source.reference), ...PLAYER };
  const inTheWay = (block: BuiltBlock): boolean =>
    overlaps(player, resolveAnchor(block.anchor, source.reference)) &&
    (block.kind === 'solid' || isDeadly(block)) &&
    // A block that goes anywhere, as a chasing blade does, is not at its rest when the run begins.
    Number.isFinite(block.sweep.x + block.sweep.y) &&
    playableSchemes(source).some((scheme) => !excludedBy(block, { ...source.reference, scheme }));
  return blocks
    .filter(inTheWay)
    .map(({ pointer, kind }) =>
      error(
        'level/blocked-spawn',
        pointer,
        `The player starts inside this ${kind}.`,
        'Move it, or move the start.',
      ),
    );
}

function harmlessBlades({ source, blocks, path }: BuiltLevel): Finding[] {
  if (allowedBy(source).turn !== 'never' || path.start.quarter !== 0) return [];
  const { reference } = source;
  const blades = blocks.filter((block) => block.sweep.y > 0 && isDeadly(block));
  if (blades.length === 0) return [];
  const grounds: Rect[] = blocks
    .filter((block) => block.kind === 'solid')
    .map((block) => resolveAnchor(block.anchor, reference));
  if (source.floor !== 'deadly') grounds.push({ x: 0, y: reference.h, w: reference.w, h: 0 });
  return blades.flatMap(({ anchor, sweep, pointer }) => {
    const { x, y, w, h } = resolveAnchor(anchor, reference);
    const threatens = (ground: Rect): boolean =>
      y - sweep.y < ground.y &&
      y + h + sweep.y > ground.y - PLAYER.h &&
      x - sweep.x - BLADE_SLACK < ground.x + ground.w &&
      x + w + sweep.x + BLADE_SLACK > ground.x;
    if (grounds.some(threatens)) return [];
    const cause = 'This blade never comes near a player who is standing.';
    return warning(
      'level/harmless-blade',
      pointer,
      cause,
      'Move it closer to a platform, or lengthen its swing.',
    );
  });
}

function ignoredSettings({ source, path }: BuiltLevel): Finding[] {
  const allowed = allowedBy(source);
  const findings: Finding[] = [];
  const ignored = (pointer: string, cause: string, fix: string): void => {
    findings.push(warning('level/no-effect', pointer, cause, fix));
  };
  if (source.segments?.length && source.steps?.length)
    ignored(
      '/steps',
      'These steps are ignored, because the level has "segments".',
      'Move them into a segment.',
    );
  if (source.window && !allowed.pickWindow && !sameSize(source.window, source.reference))
    ignored(
      '/window',
      'A level that cannot be resized opens at its "reference".',
      'Add "resize" to "levers".',
    );
  if (source.goal && source.goalOn !== undefined)
    ignored('/goalOn', '"goalOn" is ignored, because "goal" places the goal.', 'Remove one of them.');
  if (allowed.turn === 'never' && path.hosts.some((host) => host.quarter !== 0)) {
    const cause = 'Part of this level is designed for another quarter, and the player cannot turn.';
    findings.push(warning('level/missing-lever', '/levers', cause, 'Add "turn-standing" to "levers".'));
  }
  const host = goalHost(source, path);
  if (!source.goal && host && host.quarter !== path.hosts[path.hosts.length - 1].quarter) {
    const cause =
      "The goal is laid out in the last segment's quarter, so it does not stand on this earlier platform.";
    findings.push(warning('level/stray-goal', '/goalOn', cause, 'Place it with "goal" instead.'));
  }
  return findings;
}

function emptyBlocks({ source, blocks }: BuiltLevel): Finding[] {
  return blocks.flatMap(({ anchor, pointer, kind }) => {
    const { w, h } = resolveAnchor(anchor, source.reference);
    if (w > 0 && h > 0) return [];
    const cause = `This ${kind} measures ${w} by ${h} px at the reference size, so it is left out.`;
    return warning('level/empty-block', pointer, cause, 'Give it an "ow" and an "oh" above 0.');
  });
}

export const lint = (built: BuiltLevel): Finding[] =>
  [blockedSpawn, absentSteps, harmlessBlades, ignoredSettings, emptyBlocks].flatMap((rule) => rule(built));
