import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { JsonEdit } from '../../../../engine/document/edit';
import type { LevelDocument } from '../../../../engine/level/document';
import type { Point } from '../../../../engine/maths/geometry';
import { useStudio, type StudioState } from '../../../store';
import { travelFrom } from '../../camera/travel';
import { editableLevel } from '../../overlay/commands';
import { focusLevel } from '../actions';
import { followPointer } from '../follow-pointer';
import { at } from './place';

const LARGE_NUDGE = 10;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface HandleProps {
  shape: 'dot' | 'arrow' | 'ring' | 'limit';
  place: Point;
  label: string;
  /** What a screen reader says of it. `text` is also shown while it is held. */
  value: { now: number; min: number; max: number; text: string };
  isUnset?: boolean;
  /** `by` is in screen pixels, from the press. */
  drag(
    level: LevelDocument,
    by: Point,
    modifiers: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>,
  ): JsonEdit[];
  /** `by` is 1 or 10 along one axis. */
  nudge(level: LevelDocument, by: Point): JsonEdit[];
  /** For Delete. */
  clear?(level: LevelDocument): JsonEdit[];
  /** For one that a change does away with: what to select then. */
  becomes?: string;
  children?: ReactNode;
}

/** A point that sets a mechanic's parameters. A drag is one entry in the history, and so is a run of arrow keys. */
export function Handle(props: HandleProps): ReactNode {
  const { shape, place, label, value, isUnset, drag, nudge, clear, becomes, children } = props;
  const [isHeld, setHeld] = useState(false);

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.stopPropagation();
    const level = editableLevel();
    if (!level) return;
    const travelOf = travelFrom(event);
    let transaction: ReturnType<StudioState['beginEdit']> | undefined;
    setHeld(true);
    followPointer(event.nativeEvent, {
      move(moved) {
        transaction ??= useStudio.getState().beginEdit();
        transaction.update(drag(level, travelOf(moved), moved));
      },
      end(release) {
        setHeld(false);
        transaction?.[release ? 'commit' : 'cancel']();
        if (!release || !transaction || !becomes) return;
        useStudio.getState().select(becomes);
        focusLevel();
      },
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const isDelete = event.key === 'Delete' || event.key === 'Backspace';
    if ((!arrow && !isDelete) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const level = editableLevel();
    const px = event.shiftKey ? LARGE_NUDGE : 1;
    const edits = level && (arrow ? nudge(level, { x: arrow.x * px, y: arrow.y * px }) : clear?.(level));
    if (!edits) return;
    const { edit, selection } = useStudio.getState();
    edit(edits, { group: arrow && `handle ${selection} ${label}`, select: becomes });
    if (becomes || (isDelete && shape !== 'limit')) focusLevel();
  }

  return (
    <div
      className="tool-handle"
      style={at(place)}
      data-shape={shape}
      data-held={isHeld || undefined}
      data-unset={isUnset || undefined}
      data-text={value.text}
      role="slider"
      tabIndex={0}
      title={label}
      aria-label={label}
      aria-valuenow={value.now}
      aria-valuemin={value.min}
      aria-valuemax={value.max}
      aria-valuetext={value.text}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    >
      {children}
    </div>
  );
}
