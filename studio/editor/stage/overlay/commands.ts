// What the stage's keys and buttons do to the open document.
import type { LevelDocument } from '../../../engine/level/document';
import { layPath } from '../../../engine/level/path';
import type { Point } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { jsonIn } from '../../store/syntax';
import { addStep, type Addition } from '../gestures/add';
import { selectablesOf, standGoal } from '../gestures/goal';
import { moveAll } from '../gestures/move';
import { proposeStep } from '../gestures/propose';
import { keptBecause, removeAll } from '../gestures/remove';
import { targetAt, targetsAmong, targetsOf, type Target } from '../gestures/target';
import { notify } from '../stage-store';
import { strings } from './strings';
import { moveInWorld, type Viewpoint } from './viewpoint';

/** The level in the text at this instant. The store's own follows a moment later, which a held key would outrun. */
export function editableLevel(): LevelDocument | undefined {
  const { text, stale } = useStudio.getState();
  if (stale) notify(strings.textIsBroken);
  return stale ? undefined : (jsonIn(text) as LevelDocument | undefined);
}

/** The editable level, with what is selected of it, in the level's order. */
export function selectedNow(): { level: LevelDocument; selected: Target[]; primary?: Target } | undefined {
  const level = editableLevel();
  if (!level) return undefined;
  const { selection, selections } = useStudio.getState();
  const selected = targetsAmong(selectablesOf(level), selections);
  return { level, selected, primary: targetAt(selected, selection) };
}

/** A standing goal has no place of its own to nudge, so it goes from platform to platform. */
function passGoalOn(level: LevelDocument, way: number): void {
  const { hosts } = layPath(level);
  const host = (level.goalOn ?? hosts.length - 1) + way;
  if (host >= 0 && host < hosts.length) useStudio.getState().edit(standGoal(level, host), { group: 'goal' });
}

export function nudgeSelection(view: Viewpoint, by: Point, carry: boolean): void {
  const { level, selected = [] } = selectedNow() ?? {};
  if (!level || selected.length === 0) return;
  if (selected.length === 1 && selected[0].standsOn) return passGoalOn(level, Math.sign(by.x - by.y));
  if (selected.every(({ fixedBecause }) => fixedBecause)) return notify(selected[0].fixedBecause!);
  const { edit, selections } = useStudio.getState();
  edit(moveAll(level, selected, moveInWorld(view, by), carry), { group: `nudge ${selections.join()}` });
}

/** Deletes those that can be, and says why a pivot among them is left. */
export function deleteTargets(level: LevelDocument, targets: readonly Target[], carry = false): void {
  const gone = targets.filter((target) => !keptBecause(level, target));
  const kept = targets.find((target) => (gone.length === 0 || target.laid) && keptBecause(level, target));
  if (kept) notify(keptBecause(level, kept)!);
  if (gone.length === 0) return;
  const before = gone[0].laid && targetsOf(level)[gone[0].laid.number - 1];
  useStudio.getState().edit(removeAll(level, gone, carry), { select: before?.pointer ?? null });
}

export function deleteSelection(carry = false): void {
  const now = selectedNow();
  if (now) deleteTargets(now.level, now.selected, carry);
}

export function add(
  propose: (level: LevelDocument) => Addition | undefined,
  whyNot: string,
  carry = false,
): void {
  const level = editableLevel();
  if (!level) return;
  const addition = propose(level);
  if (addition) useStudio.getState().edit(addStep(level, addition, carry), { select: addition.slot.pointer });
  else notify(whyNot);
}

/** The platform that a new step would follow: the one selected, or else the last. */
export function platformToFollow(targets: readonly Target[], selection: string | undefined): Target {
  const platforms = targets.filter(({ kind }) => kind === 'start' || kind === 'step');
  return targetAt(platforms, selection) ?? platforms[platforms.length - 1];
}

export function addAfterSelection(carry = false): void {
  const { outline, selection } = useStudio.getState();
  add(
    (level) => outline && proposeStep(level, outline, platformToFollow(targetsOf(level), selection).pointer),
    strings.noRoom,
    carry,
  );
}

/** With `extend`, the neighbour joins the selection; or, on the way back, the last to join leaves it. */
export function selectNeighbour(offset: 1 | -1, extend = false): void {
  const { level, selection, selections, selectMany } = useStudio.getState();
  if (!level) return;
  const targets = selectablesOf(level);
  const index = targets.findIndex(({ pointer }) => pointer === selection);
  const { pointer } = targets.at(index < 0 ? Math.min(0, offset) : (index + offset) % targets.length)!;
  if (!extend) selectMany([pointer]);
  else selectMany(selections.at(-2) === pointer ? selections.slice(0, -1) : [...selections, pointer]);
}

export function selectAll(): void {
  const { level, selection, selectMany } = useStudio.getState();
  // The primary one stays, so that the frame does not turn.
  if (level) selectMany([...selectablesOf(level).map(({ pointer }) => pointer), selection ?? '/start']);
}
