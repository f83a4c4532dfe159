// Gives a level two panes, and reshapes them.
import type { JsonEdit } from '../../../../engine/document/edit';
import type { LevelDocument, PaneLayout } from '../../../../engine/level/document';
import { holds } from '../../../../engine/level/pane-findings';
import { layPath } from '../../../../engine/level/path';
import { SMALLEST_PANE } from '../../../../engine/level/physics';
import { clamp, type Point } from '../../../../engine/maths/geometry';
import { moveAll } from '../../gestures/move';
import { restOf, targetsOf, type Target } from '../../gestures/target';
import { setLever } from './levers';

export type PaneName = keyof PaneLayout;

/** Each pane's share of the level's width, which leaves a gap to close. */
const SHARE = { first: 0.42, second: 0.34 };
/** Room for a title bar. */
const TOP_PX = 24;

/** The first holds the start, and the second stands apart from it, at the far side. */
function firstPanes(level: LevelDocument): PaneLayout {
  const [w, h] = [Math.floor(level.reference.w), Math.floor(level.reference.h)];
  const { spawn } = layPath(level);
  const [wide, narrow] = [SHARE.first, SHARE.second].map((share) =>
    Math.max(SMALLEST_PANE.w, Math.round((w * share) / 10) * 10),
  );
  const isLeft = spawn.x < w / 2;
  const x = Math.round(isLeft ? Math.max(0, spawn.x + 60 - wide) : Math.min(w - wide, spawn.x - 40));
  const y = clamp(Math.floor(spawn.y), 0, TOP_PX);
  const tall = Math.max(SMALLEST_PANE.h, Math.round((h * 0.7) / 10) * 10);
  return {
    first: { x, y, w: wide, h: h - y },
    second: { x: isLeft ? w - narrow : 0, y: h - tall, w: narrow, h: tall },
  };
}

/** A step or an extra. A goal goes with its step. */
export const mayTravel = ({ kind }: Target): boolean => kind === 'step' || kind === 'extra';

export const travels = (level: LevelDocument, target: Target): boolean =>
  (target.laid?.step ?? level.extras?.[Number(target.pointer.split('/')[2])])?.pane === true &&
  mayTravel(target);

export const setTravels = ({ pointer }: Target, isOn: boolean): JsonEdit[] => [
  isOn
    ? { op: 'set', pointer: `${pointer}/pane`, value: true }
    : { op: 'remove', pointer: `${pointer}/pane` },
];

export const isInSecond = (level: LevelDocument, target: Target): boolean =>
  !!level.panes && holds(level.panes.second, restOf(target, level.reference));

/** Takes out the panes, and every block's part in them. */
const withoutPanes = (level: LevelDocument): JsonEdit[] => [
  ...targetsOf(level)
    .filter((target) => travels(level, target))
    .flatMap((target) => setTravels(target, false)),
  ...(level.panes ? [{ op: 'remove', pointer: '/panes' } as const] : []),
];

/** The lever, and the panes with it. */
export function switchPanes(level: LevelDocument, isOn: boolean): JsonEdit[] {
  const lever = setLever(level, 'panes', isOn);
  if (!isOn) return [...lever, ...withoutPanes(level)];
  return level.panes ? lever : [{ op: 'set', pointer: '/panes', value: firstPanes(level) }, ...lever];
}

const setAll = (name: PaneName, values: Record<string, number>): JsonEdit[] =>
  Object.entries(values).map(([key, value]) => ({ op: 'set', pointer: `/panes/${name}/${key}`, value }));

/** Within the level. What travels with the second pane comes along. */
export function movePane(level: LevelDocument, name: PaneName, by: Point): JsonEdit[] {
  const pane = level.panes?.[name];
  if (!pane) return [];
  const x = clamp(Math.round(pane.x + by.x), 0, Math.max(0, Math.floor(level.reference.w - pane.w)));
  const y = clamp(Math.round(pane.y + by.y), 0, Math.max(0, Math.floor(level.reference.h - pane.h)));
  const riders = name === 'second' ? targetsOf(level).filter((target) => travels(level, target)) : [];
  const carried = riders.length > 0 ? moveAll(level, riders, { x: x - pane.x, y: y - pane.y }) : [];
  return [...setAll(name, { x, y }), ...carried];
}

/** By its bottom right corner. */
export function resizePane(level: LevelDocument, name: PaneName, by: Point): JsonEdit[] {
  const pane = level.panes?.[name];
  if (!pane) return [];
  const side = (length: number, least: number, most: number): number =>
    Math.max(least, Math.min(Math.round(length), Math.floor(most)));
  return setAll(name, {
    w: side(pane.w + by.x, SMALLEST_PANE.w, level.reference.w - pane.x),
    h: side(pane.h + by.y, SMALLEST_PANE.h, level.reference.h - pane.y),
  });
}
