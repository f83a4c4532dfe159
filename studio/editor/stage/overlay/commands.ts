// What the stage's keys and buttons do to the open document.
import type { LevelDocument } from '../../../engine/level/document';
import type { Point } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { jsonIn } from '../../store/syntax';
import { addStep, type Addition } from '../gestures/add';
import { proposeStep } from '../gestures/propose';
import { keptBecause, remove } from '../gestures/remove';
import { pulled } from '../gestures/reshape';
import { reshape, targetAt, targetsOf, type Target } from '../gestures/target';
import { notify } from '../stage-store';
import { moveInOwnFrame, type Viewpoint } from './viewpoint';

/** The level in the text at this instant. The store's own follows a moment later, which a held key would outrun. */
export function editableLevel(): LevelDocument | undefined {
  const { text, stale } = useStudio.getState();
  if (stale) notify('The text has an error. Mend it, or undo, to edit here again.');
  return stale ? undefined : (jsonIn(text) as LevelDocument | undefined);
}

function withSelection(act: (level: LevelDocument, target: Target) => void): void {
  const level = editableLevel();
  const target = level && targetAt(targetsOf(level), useStudio.getState().selection);
  if (level && target) act(level, target);
}

export const nudgeSelection = (view: Viewpoint, by: Point, carry: boolean): void =>
  withSelection((level, target) => {
    if (target.fixedBecause) return notify(target.fixedBecause);
    const rect = pulled(target.rect, 'body', moveInOwnFrame(view, target, by), 0);
    useStudio.getState().edit(reshape(level, target, rect, carry), { group: `nudge ${target.pointer}` });
  });

export const deleteSelection = (carry = false): void =>
  withSelection((level, target) => {
    const reason = keptBecause(level, target);
    if (reason) return notify(reason);
    const before = target.laid && targetsOf(level)[target.laid.number - 1];
    useStudio.getState().edit(remove(level, target, carry), { select: before?.pointer ?? null });
  });

export function add(propose: (level: LevelDocument) => Addition | undefined, whyNot: string): void {
  const level = editableLevel();
  if (!level) return;
  const addition = propose(level);
  if (addition) useStudio.getState().edit(addStep(level, addition), { select: addition.slot.pointer });
  else notify(whyNot);
}

/** The platform that a new step would follow: the one selected, or else the last. */
export function platformToFollow(targets: readonly Target[], selection: string | undefined): Target {
  const platforms = targets.filter(({ kind }) => kind === 'start' || kind === 'step');
  return targetAt(platforms, selection) ?? platforms[platforms.length - 1];
}

export function addAfterSelection(): void {
  const { outline, selection } = useStudio.getState();
  add(
    (level) => outline && proposeStep(level, outline, platformToFollow(targetsOf(level), selection).pointer),
    'There is no room for a step after this one. Double-click to place one yourself.',
  );
}

export function selectNeighbour(offset: 1 | -1): void {
  const { level, selection, select } = useStudio.getState();
  if (!level) return;
  const targets = targetsOf(level);
  const index = targets.findIndex(({ pointer }) => pointer === selection);
  select(targets.at(index < 0 ? Math.min(0, offset) : (index + offset) % targets.length)?.pointer);
}
