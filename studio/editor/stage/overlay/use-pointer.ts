// What the pointer does on the stage: it selects, drags, draws a box, adds a step and asks for the menu.
import { useCallback, useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import type { Point, Rect } from '../../../engine/maths/geometry';
import type { GameSurface } from '../../../views/play';
import { useStudio } from '../../store';
import { shared } from '../../store/shared';
import { proposeStepAt } from '../gestures/propose';
import { isRegion, targetAt, type Target } from '../gestures/target';
import { dismissGhost } from '../ghost';
import { faceSelection } from '../mount-surface';
import { useStage } from '../stage-store';
import { beginBox } from './box';
import { add } from './commands';
import { beginDrag, type DragFeedback } from './drag';
import { followPress } from './press';
import { strings } from './strings';
import { pointUnder, type Viewpoint } from './viewpoint';

interface Setting {
  surface: GameSurface;
  root: RefObject<HTMLElement | null>;
  view: Viewpoint;
  selectables: readonly Target[];
  isWatching: boolean;
  maySketch: boolean;
  openMenu(at: Point): void;
}

export interface Pointing {
  drag: DragFeedback | undefined;
  /** `drag` as of the last move. A sketched drag leaves `drag` as it began. */
  feedback(): DragFeedback | undefined;
  box: Rect | undefined;
  isPressed(): boolean;
  /** The next click is not the second of a double click on empty room. */
  forgetClicks(): void;
  onPointerDown(event: PointerEvent): void;
  onDoubleClick(event: MouseEvent): void;
  onContextMenu(event: MouseEvent): void;
}

const clientOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

function tellDragging(dragging: boolean, isSketched = false): void {
  useStage.setState({ dragging, isSketched });
  document.body.toggleAttribute('data-stage-dragging', dragging);
}

export function usePointer({
  surface,
  root,
  view,
  selectables,
  isWatching,
  maySketch,
  openMenu,
}: Setting): Pointing {
  const cancelPress = useRef<() => void>(undefined);
  /** Presses in a row that found room for a step. A double click that began on the "+" has only one. */
  const pressesOnRoom = useRef(0);
  const [drag, setDrag] = useState<DragFeedback>();
  const latest = useRef<DragFeedback>(undefined);
  const feedback = useCallback(() => latest.current, []);
  const [box, setBox] = useState<Rect>();
  const isPressed = useCallback(() => cancelPress.current !== undefined, []);
  useEffect(() => () => cancelPress.current?.(), []);

  function targetUnder(event: MouseEvent): Target | undefined {
    if (event.target === surface.area) return undefined;
    const hit = (event.target as Element).closest<SVGElement>('[data-pointer]')?.dataset.pointer;
    // The view knows what has no hit area of its own: an orb, a block away from its rest.
    const block = surface.status.scene?.blocks[surface.blockAt(clientOf(event)) ?? -1];
    const [own, drawn] = [targetAt(selectables, hit), targetAt(selectables, block?.pointer)];
    return own && !isRegion(own) ? own : (drawn ?? own);
  }

  function onContextMenu(event: MouseEvent): void {
    event.preventDefault();
    if (isWatching || drag || box) return;
    cancelPress.current?.();
    const target = targetUnder(event);
    const { selections, selectMany } = useStudio.getState();
    if (target)
      selectMany(selections.includes(target.pointer) ? [...selections, target.pointer] : [target.pointer]);
    openMenu(clientOf(event));
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary || cancelPress.current || !root.current) return;
    if (isWatching) return dismissGhost();
    const { selection, selections, selectMany } = useStudio.getState();
    const handle = (event.target as Element).closest<SVGElement>('[data-grip]')?.dataset.grip;
    const target = handle ? targetAt(selectables, selection) : targetUnder(event);
    const adds = !handle && (event.shiftKey || event.ctrlKey || event.metaKey);
    const wasSelected = target !== undefined && selections.includes(target.pointer);
    const corner = pointUnder(view, root.current, event);
    pressesOnRoom.current = !target || (isRegion(target) && !handle) ? pressesOnRoom.current + 1 : 0;
    // Or the browser would take the focus back, and mark the page's words on a click with Shift.
    if (event.pointerType === 'mouse' && (adds || event.target === surface.area)) event.preventDefault();
    getSelection()?.removeAllRanges();
    root.current.focus({ preventScroll: true });

    cancelPress.current = followPress(event, {
      beginDrag() {
        if (!target) return beginBox(view, selectables, corner, adds ? selections : [], setBox);
        const isSketched = maySketch && useStudio.getState().selections.length === 1;
        const begun = beginDrag(view, handle ? target.grips[Number(handle)] : 'body', (now) => {
          if (!isSketched || !latest.current) setDrag((was) => shared(was, now));
          latest.current = now;
        });
        if (begun) tellDragging(true, isSketched);
        return begun;
      },
      onClick() {
        // What a press would take out of the selection waits until it is known not to be a drag.
        if (!adds) selectMany(target ? [target.pointer] : []);
        else if (wasSelected) selectMany(selections.filter((pointer) => pointer !== target.pointer));
      },
      onLongPress: () => openMenu(clientOf(event)),
      onEnd() {
        setDrag((latest.current = undefined));
        setBox(undefined);
        tellDragging(false);
        cancelPress.current = undefined;
        if (useStudio.getState().selections.length === 1) faceSelection();
      },
    });
    if (target) selectMany(adds || wasSelected ? [...selections, target.pointer] : [target.pointer]);
  }

  function onDoubleClick(event: MouseEvent): void {
    const { outline } = useStudio.getState();
    if (!outline || !root.current || pressesOnRoom.current < 2) return;
    const point = pointUnder(view, root.current, event);
    add(
      (now) => proposeStepAt(now, outline, point, view.quarter, view.window),
      strings.nothingUpright,
      event.altKey,
    );
  }

  // A box may start in the room around the frame, too.
  const onRoom = useEffectEvent((event: MouseEvent) => {
    if (event.target !== surface.area) return;
    if (event.type === 'contextmenu') onContextMenu(event);
    else onPointerDown(event as PointerEvent);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'contextmenu'] as const)
      surface.area.addEventListener(type, (event) => onRoom(event), { signal: listening.signal });
    return () => listening.abort();
  }, [surface]);

  return {
    drag,
    feedback,
    box,
    isPressed,
    forgetClicks: () => void (pressesOnRoom.current = 0),
    onPointerDown,
    onDoubleClick,
    onContextMenu,
  };
}
