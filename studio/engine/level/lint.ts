// What is legal to build, and very likely not what the author meant.
import { error, warning, type Finding } from '../finding';
import { overlaps, sameSize, sizeLabel, type Rect } from '../maths/geometry';
import { resolveAnchor } from './anchor';
import { excludedBy, goalHost, isDeadly, pointerTo, type BuiltBlock, type BuiltLevel } from './build';
import { allowedBy, playableSchemes } from './levers';
import { PLAYER } from './physics';
import { Simulation } from './simulation';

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

function blockedSpawn(built: BuiltLevel): Finding[] {
  const { source, blocks, spawn } = built;
  const player = { ...resolveAnchor(spawn, source.reference), ...PLAYER };
  const suspects = blocks.filter(
    (block) =>
      (block.kind === 'solid' || isDeadly(block)) &&
      overlaps(player, resolveAnchor(block.anchor, source.reference)),
  );
  if (suspects.length === 0) return [];

  // A mechanic may have put the block or the player elsewhere when the run begins, and only the engine knows.
  const simulation = new Simulation(built);
  const { world } = simulation;
  const schemes = playableSchemes(source);
  const findings = new Map<BuiltBlock, Finding>();
  for (const scheme of schemes) {
    simulation.spawn(source.reference, scheme);
    const cause = scheme === schemes[0] ? 'The player starts' : `In the ${scheme} scheme, the player starts`;
    for (const block of suspects) {
      const live = world.program.blocks[blocks.indexOf(block)];
      if (findings.has(block) || !world.locate(live) || !overlaps(simulation.playerRect, live)) continue;
      const fix = 'Move it, or move the start.';
      findings.set(
        block,
        error('level/blocked-spawn', block.pointer, `${cause} inside this ${block.kind}.`, fix),
      );
    }
  }
  return [...findings.values()];
}

function startOutside({ source, spawn }: BuiltLevel): Finding[] {
  const { reference } = source;
  const { x, y } = resolveAnchor(spawn, reference);
  // The push-out lets the player be 1 px outside.
  if (x >= -1 && y >= -1 && x + PLAYER.w <= reference.w + 1 && y + PLAYER.h <= reference.h + 1) return [];
  const cause = `The player starts outside the ${sizeLabel(reference)} window, at ${x}, ${y}, and cannot survive there.`;
  return [
    warning('level/outside-window', '/start', cause, 'Lower its "x" or its "up", or enlarge "reference".'),
  ];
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
    const cause = `This ${kind} measures ${w} by ${h} px at the reference size, so it does not exist there.`;
    return warning('level/empty-block', pointer, cause, 'Give it an "ow" and an "oh" above 0.');
  });
}

export const lint = (built: BuiltLevel): Finding[] =>
  [blockedSpawn, startOutside, absentSteps, harmlessBlades, ignoredSettings, emptyBlocks].flatMap((rule) =>
    rule(built),
  );
