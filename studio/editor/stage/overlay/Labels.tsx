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
import { isRegion, targetAt, type Target } from '../gestures/target';
import { failurePoint } from '../ghost';
import { AddButton } from './AddButton';
import { addAfterSelection, deleteSelection, platformToFollow } from './commands';
import { SelectionFigures } from './SelectionFigures';
import { Tag } from './Tag';
import { frameOf, grown, shownPoint, shownRect, type Viewpoint } from './viewpoint';

interface LabelsProps {
  view: Viewpoint;
  level: LevelDocument;
  outline: Outline;
  targets: readonly Target[];
  selected: Target | undefined;
  isDragging: boolean;
  canEdit: boolean;
  /** The button that had the focus may now be gone. */
  onEdited(): void;
}

/** In screen pixels. */
const TAG_REACH = 64;
const ROOM_FOR_TWO_TAGS = 480;

const around = (point: Point): Rect => grown({ ...point, w: 0, h: 0 }, PLAYER.w / 4);

/** What floats over the level at a fixed size: the selection's figures, the "+", and where the closest attempt fails. */
export function Labels({
  view,
  level,
  outline,
  targets,
  selected,
  isDragging,
  canEdit,
  onEdited,
}: LabelsProps): ReactNode {
  const failed = targetAt(targets, useStudio(failurePoint));
  const after = platformToFollow(targets, selected?.pointer);
  const mayAdd = canEdit && after.quarter === view.quarter && (!selected || selected === after);
  const addition = mayAdd ? proposeStep(level, outline, after.pointer) : undefined;
  const proposed =
    addition && toFrame(restOfAddition(level, addition, view.window), view.window, view.quarter);

  const jump = outline.steps.find(({ pointer, isCatch }) => pointer === selected?.pointer && !isCatch);
  const arc =
    jump && selected ? arcOf(outline, jump).map((point) => around(shownPoint(view, selected, point))) : [];
  const avoid = [
    ...targets.filter((target) => !isRegion(target)).map((target) => shownRect(view, target)),
    ...(proposed ? [grown(proposed, PLAYER.w)] : []),
  ];
  const selectionRoom = selected ? [grown(shownRect(view, selected), TAG_REACH / view.scale)] : [];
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
          <b>{failed.name}: the run fails here</b>
        </Tag>
      )}
      {selected && (
        <Tag
          view={view}
          beside={shownRect(view, selected)}
          avoid={avoid}
          keepClear={arc}
          isSettled={isDragging}
          className="stage-selection-tag"
        >
          <SelectionFigures
            level={level}
            outline={outline}
            target={selected}
            onDelete={
              canEdit
                ? (carry) => {
                    deleteSelection(carry);
                    onEdited();
                  }
                : undefined
            }
          />
        </Tag>
      )}
      {proposed && (
        <AddButton
          view={view}
          rect={proposed}
          after={after}
          onPress={() => {
            addAfterSelection();
            onEdited();
          }}
        />
      )}
    </>
  );
}
