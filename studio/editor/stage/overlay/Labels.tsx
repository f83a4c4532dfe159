import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelDocument } from '../../../engine/level/document';
import { toFrame } from '../../../engine/level/frame';
import type { Outline } from '../../../engine/level/outline';
import { PLAYER } from '../../../engine/level/physics';
import type { Point, Rect } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { proposeStep, restOfAddition } from '../gestures/propose';
import { arcOf } from '../gestures/reach';
import { keptBecause } from '../gestures/remove';
import { isRegion, targetAt, type Target } from '../gestures/target';
import { failurePoint } from '../ghost';
import { AddButton } from './AddButton';
import { addAfterSelection, deleteSelection, platformToFollow } from './commands';
import { SelectionButtons } from './SelectionButtons';
import { SelectionFigures } from './SelectionFigures';
import { strings } from './strings';
import { Tag } from './Tag';
import { boundsOf, frameOf, grown, shownPoint, shownRect, type Viewpoint } from './viewpoint';

interface LabelsProps {
  view: Viewpoint;
  level: LevelDocument;
  outline: Outline;
  targets: readonly Target[];
  selected: Target | undefined;
  /** All that is selected. */
  group: readonly Target[];
  isDragging: boolean;
  canEdit: boolean;
  /** The button that had the focus may now be gone. */
  onEdited(): void;
  openMenu(at: Point): void;
}

/** In screen pixels. */
const TAG_REACH = 64;
const ROOM_FOR_TWO_TAGS = 480;

const around = (point: Point): Rect => grown({ ...point, w: 0, h: 0 }, PLAYER.w / 4);

function deleteLabelOf(targets: readonly Target[]): string | undefined {
  if (targets.length !== 1) return targets.length > 0 ? strings.deleteMany(targets.length) : undefined;
  const [{ laid, extraKind }] = targets;
  return laid
    ? strings.deleteStep(laid.number)
    : extraKind
      ? strings.deleteExtra(extraKind)
      : strings.deleteGoal;
}

/** What floats over the level at a fixed size: the selection's figures, the "+", and where the closest attempt fails. */
export function Labels({
  view,
  level,
  outline,
  targets,
  selected,
  group,
  isDragging,
  canEdit,
  onEdited,
  openMenu,
}: LabelsProps): ReactNode {
  const failed = targetAt(targets, useStudio(failurePoint));
  const after = platformToFollow(targets, selected?.pointer);
  const isGroup = group.length > 1;
  const beside = selected && boundsOf(group.map((target) => shownRect(view, target)));
  const mayAdd = canEdit && !isGroup && after.quarter === view.quarter && (!selected || selected === after);
  const addition = mayAdd ? proposeStep(level, outline, after.pointer) : undefined;
  const proposed =
    addition && toFrame(restOfAddition(level, addition, view.window), view.window, view.quarter);

  const jump = outline.steps.find(({ pointer, isCatch }) => pointer === selected?.pointer && !isCatch);
  const arc =
    jump && selected && !isGroup
      ? arcOf(outline, jump).map((point) => around(shownPoint(view, selected, point)))
      : [];
  const avoid = [
    ...targets.filter((target) => !isRegion(target)).map((target) => shownRect(view, target)),
    ...(proposed ? [grown(proposed, PLAYER.w)] : []),
  ];
  const selectionRoom = beside ? [grown(beside, TAG_REACH / view.scale)] : [];
  const isCrowded = selected && (selected === failed || frameOf(view).w * view.scale < ROOM_FOR_TWO_TAGS);
  return (
    <>
      {failed && !isCrowded && !isDragging && (
        <Tag
          view={view}
          beside={shownRect(view, failed)}
          avoid={[...avoid, ...arc, ...selectionRoom]}
          className="stage-failure-tag"
        >
          <CircleX size={13} aria-hidden />
          <b>{strings.failsHere(failed.name)}</b>
        </Tag>
      )}
      {selected && beside && (
        <Tag
          view={view}
          beside={beside}
          avoid={avoid}
          keepClear={arc}
          isSettled={isDragging}
          className="stage-selection-tag"
        >
          {isGroup ? (
            <b>{strings.selected(group.length)}</b>
          ) : (
            <SelectionFigures level={level} outline={outline} target={selected} />
          )}
          {canEdit && (
            <SelectionButtons
              deleteLabel={deleteLabelOf(group.filter((target) => !keptBecause(level, target)))}
              onDelete={(carry) => {
                deleteSelection(carry);
                onEdited();
              }}
              openMenu={openMenu}
            />
          )}
        </Tag>
      )}
      {proposed && (
        <AddButton
          view={view}
          rect={proposed}
          after={after}
          onPress={(carry) => {
            addAfterSelection(carry);
            onEdited();
          }}
        />
      )}
    </>
  );
}
