// The builder's rules for a path: jumps within reach, steps within the window, joints that can be taken.
import { error, warning, type Finding } from '../finding';
import { sizeLabel, type Point, type Size } from '../maths/geometry';
import type { ExtraReach } from '../registry/mechanic';
import { goalHost, reachOf, type BuiltBlock, type BuiltLevel } from './build';
import { STEP_DEFAULTS } from './document';
import { frameSize } from './frame';
import { allowedBy } from './levers';
import { PIVOT_SIDE, type Joint, type LaidStep } from './path';
import { PLAYER, type Physics } from './physics';
import { highestRise, RUN_UP_WIDTH, widestGap, widestStandingGap } from './reach';

export const WINDOW_MARGIN = 8;
const NARROWEST_CATCH = 60;

const px = (value: number): string => `${Number(value.toFixed(2))} px`;

export function extraReachOf({ blocks, physics }: BuiltLevel): ExtraReach {
  const most = { rise: 0, gap: 0 };
  for (const { rise = 0, gap = 0 } of blocks.flatMap((block) => reachOf(block, physics))) {
    most.rise = Math.max(most.rise, rise);
    most.gap = Math.max(most.gap, gap);
  }
  return most;
}

/** Whether some mechanic makes no promise about reach, and so may do anything. */
export const isUnbounded = ({ rise, gap }: ExtraReach): boolean => rise === Infinity && gap === Infinity;

/** A step's travel. One that is not bounded cannot be counted against the jump. */
export const countedSweep = ({ sweep }: BuiltBlock): Point => ({
  x: Number.isFinite(sweep.x) ? sweep.x : 0,
  y: Number.isFinite(sweep.y) ? sweep.y : 0,
});

function jumpRefusals(laid: LaidStep, sweep: Point, physics: Physics, extra: ExtraReach): Finding[] {
  const { rise = STEP_DEFAULTS.rise, gap = STEP_DEFAULTS.gap } = laid.step;
  const measured = (name: string, value: number, travel: number): string =>
    `a ${name} of ${px(value)}${travel ? ` (${px(value + travel)} with its motion)` : ''}`;
  const refuse = (key: 'rise' | 'gap', cause: string, most: number): Finding[] => [
    error(
      'level/out-of-reach',
      `${laid.pointer}/${key}`,
      `Step ${laid.number} is out of reach: ${cause}.`,
      `Make the ${key} ${Math.floor(most)} or less, or set "assisted": true if something helps the jump.`,
    ),
  ];

  const highest = highestRise(physics) + extra.rise;
  if (rise + sweep.y > highest) {
    const cause = `it has ${measured('rise', rise, sweep.y)}, and the highest rise is ${px(Math.floor(highest))}`;
    return refuse('rise', cause, highest - sweep.y);
  }
  const running = widestGap(physics, rise + sweep.y - extra.rise) + extra.gap;
  const standing = laid.from.w < RUN_UP_WIDTH ? widestStandingGap(physics) + extra.gap : Infinity;
  const reach = Math.min(running, standing);
  if (gap + sweep.x <= reach) return [];
  const situation =
    running <= standing
      ? `on ${measured('rise', rise, sweep.y)}`
      : `from a platform under ${px(RUN_UP_WIDTH)} wide, which leaves no run-up`;
  const cause = `it has ${measured('gap', gap, sweep.x)} ${situation}, where the reach is ${px(Math.floor(reach))}`;
  return refuse('gap', cause, reach - sweep.x);
}

function boundsRefusals({ rect, pointer, number, step, quarter }: LaidStep, reference: Size): Finding[] {
  const frame = frameSize(reference, quarter);
  const sideways = 'Shorten the steps up to here, add "turn": true to double back, or enlarge "reference".';
  const upright = 'Change the rises up to here, or enlarge "reference".';
  const overshoots: [side: string, by: number, fix: string][] = [
    ['left', WINDOW_MARGIN - rect.x, sideways],
    ['right', rect.x + rect.w - (frame.w - WINDOW_MARGIN), sideways],
    ['top', step.catch ? 0 : PLAYER.h - rect.y, upright],
    ['bottom', rect.y - (frame.h - WINDOW_MARGIN), upright],
  ];
  return overshoots
    .filter(([, by]) => by > 0)
    .map(([side, by, fix]) => {
      const cause = `Step ${number} is ${px(by)} too far toward the ${side} of the ${sizeLabel(reference)} window.`;
      return error('level/outside-window', pointer, cause, fix);
    });
}

function catchRefusals({ opensSegment, pointer, number, rect }: LaidStep): Finding[] {
  if (!opensSegment) {
    const cause = `Step ${number} is a catch, but does not follow a quarter turn.`;
    return [
      error('level/misplaced-catch', `${pointer}/catch`, cause, 'Make it the first step of a later segment.'),
    ];
  }
  if (rect.w >= NARROWEST_CATCH) return [];
  const cause = `Step ${number} is a catch ${px(rect.w)} wide, too narrow to fall onto.`;
  return [error('level/narrow-catch', `${pointer}/w`, cause, `Make it ${NARROWEST_CATCH} or wider.`)];
}

function jointRefusals({ pointer, turns, last }: Joint): Finding[] {
  if (turns % 2 === 0) {
    const cause = `This segment ${turns ? 'turns upside down from' : 'has the same quarter as'} the one before it.`;
    const fix = `Set "designedFor" to ${(last.quarter + 1) % 4} or ${(last.quarter + 3) % 4}: one quarter turn away.`;
    return [error('level/bad-joint', `${pointer}/designedFor`, cause, fix)];
  }
  if (last.rect.w === PIVOT_SIDE && last.rect.h === PIVOT_SIDE) return [];
  const cause = 'A quarter turn follows this platform, and it is not a pivot.';
  return [
    error('level/missing-pivot', last.pointer, cause, 'End the segment with a step that has "pivot": true.'),
  ];
}

export function refusals(built: BuiltLevel): Finding[] {
  const { source, path, physics } = built;
  const extra = extraReachOf(built);
  const findings: Finding[] = [];
  if (source.floor === 'deadly' && path.start.rect.h === 0) {
    const fix = 'Give the start an "up" above 0, so that it has a platform.';
    const report = isUnbounded(extra) ? warning : error;
    findings.push(report('level/deadly-start', '/start/up', 'The player starts on a deadly floor.', fix));
  }
  if (source.scroll && allowedBy(source).pickWindow) {
    const cause = 'A level that scrolls cannot be resized, and this one has a resize lever.';
    const fix = 'Take "resize" and "drag" out of "levers", or remove "scroll".';
    findings.push(error('level/scroll-with-resize', '/scroll', cause, fix));
  }
  findings.push(...path.joints.flatMap(jointRefusals));
  for (const block of built.blocks) {
    const laid = block.step;
    if (!laid) continue;
    if (laid.step.catch) findings.push(...catchRefusals(laid));
    else if (!laid.isAssisted) findings.push(...jumpRefusals(laid, countedSweep(block), physics, extra));
    findings.push(...boundsRefusals(laid, source.reference));
  }
  if (!source.goal && !goalHost(source, path)) {
    const fix = `Use a number from 0, the start, to ${path.hosts.length - 1}, the last step.`;
    findings.push(
      error('level/no-goal', '/goalOn', `"goalOn" is ${source.goalOn}, which names no platform.`, fix),
    );
  }
  return findings;
}
