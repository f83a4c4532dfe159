import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import { toWorld } from '../../../engine/level/frame';
import type { GameSurface } from '../../../views/play';
import { Repairs } from '../../repair/Repairs';
import { useStudio } from '../../store';
import { proposeStepAt } from '../gestures/propose';
import { isRegion, targetAt, targetsOf, type Target } from '../gestures/target';
import { dismissGhost } from '../ghost';
import { faceSelection } from '../mount-surface';
import { useStage } from '../stage-store';
import { ToolLayer } from '../tools/ToolLayer';
import { add } from './commands';
import { followPress, type DragFeedback } from './drag';
import { HitAreas } from './HitAreas';
import { handleKey } from './keys';
import { Labels } from './Labels';
import { Placeholders } from './Placeholders';
import { SelectionMarks } from './SelectionMarks';
import { frameOf, pointUnder, type Viewpoint } from './viewpoint';
import './overlay.css';

/** Undoes the surface's scale and turn, so that inside the overlay all is upright and in screen pixels. */
function uprightStyle(view: Viewpoint): CSSProperties {
  const { x, y } = toWorld({ x: 0, y: 0, w: 0, h: 0 }, view.window, view.quarter);
  const { w, h } = frameOf(view);
  const transform = `translate(${x}px, ${y}px) rotate(${90 * view.quarter}deg) scale(${1 / view.scale})`;
  return { width: w * view.scale, height: h * view.scale, transform };
}

function useViewpoint(): Viewpoint {
  const { w, h, quarter, scale } = useStage(
    useShallow(({ status }) => ({
      w: 1,
      h: 1,
      ...status?.window,
      quarter: status?.quarter ?? 0,
      scale: status?.scale ?? 1,
    })),
  );
  return useMemo(() => ({ window: { w, h }, quarter, scale }), [w, h, quarter, scale]);
}

/** Selecting, dragging, adding and deleting, over every view alike. */
export function EditOverlay({ surface }: { surface: GameSurface }): ReactNode {
  const { level, outline, selection, stale } = useStudio(
    useShallow(({ level, outline, selection, stale }) => ({ level, outline, selection, stale })),
  );
  const view = useViewpoint();
  const scheme = useStage(({ status }) => status?.scheme);
  const isWatching = useStage(({ status }) => status?.mode === 'watching');
  const targets = useMemo(() => (level ? targetsOf(level) : []), [level]);
  const selected = isWatching ? undefined : targetAt(targets, selection);
  const root = useRef<HTMLDivElement>(null);
  const cancelPress = useRef<() => void>(undefined);
  /** Presses in a row that found room for a step. A double click that began on the "+" has only one. */
  const pressesOnRoom = useRef(0);
  const [drag, setDrag] = useState<DragFeedback>();
  const focus = (): void => root.current?.focus({ preventScroll: true });

  useEffect(() => () => cancelPress.current?.(), []);
  useEffect(() => {
    // Play has just ended, and the keys pass from the game to the editor.
    if (document.activeElement?.contains(surface.overlay) && document.activeElement !== document.body)
      focus();
  }, [surface]);
  useEffect(() => {
    // Under a pointer that is still down, the turn waits.
    if (!cancelPress.current) faceSelection();
  }, [selected?.pointer, selected?.quarter]);

  if (!level || !outline) return null;

  function targetUnder({ target, clientX, clientY }: MouseEvent): Target | undefined {
    const hit = (target as Element).closest<SVGElement>('[data-pointer]')?.dataset.pointer;
    // The view knows what has no hit area of its own: a goal, an orb, a block away from its rest.
    const block = surface.status.scene?.blocks[surface.blockAt({ x: clientX, y: clientY }) ?? -1];
    const [own, drawn] = [targetAt(targets, hit), targetAt(targets, block?.pointer)];
    return own && !isRegion(own) ? own : (drawn ?? own);
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || cancelPress.current) return;
    if (isWatching) return dismissGhost();
    const handle = (event.target as Element).closest<SVGElement>('[data-grip]')?.dataset.grip;
    const target = handle ? selected : targetUnder(event);
    pressesOnRoom.current = !target || (isRegion(target) && !handle) ? pressesOnRoom.current + 1 : 0;
    focus();
    if (target) {
      const held = {
        pointer: target.pointer,
        grip: handle ? target.grips[Number(handle)] : ('body' as const),
      };
      cancelPress.current = followPress(event.nativeEvent, view, held, (feedback) => {
        setDrag(feedback);
        useStage.setState({ dragging: feedback !== undefined });
        if (feedback) return;
        cancelPress.current = undefined;
        faceSelection();
      });
    }
    useStudio.getState().select(target?.pointer);
  }

  function onDoubleClick(event: MouseEvent): void {
    if (!outline || pressesOnRoom.current < 2) return;
    const point = pointUnder(view, event.currentTarget, event);
    add(
      (now) => proposeStepAt(now, outline, point, view.quarter, view.window),
      'No part of the path is upright in this view. Select a step to turn to its quarter.',
    );
  }

  const { w, h } = frameOf(view);
  return (
    <div
      ref={root}
      className="stage-overlay"
      style={uprightStyle(view)}
      data-theme={scheme}
      data-dragging={drag && (drag.grip === 'body' ? 'body' : 'handle')}
      tabIndex={0}
      role="application"
      aria-label="Level editor. Comma and full stop select a block, the arrows move it, plus adds a step, and Delete removes one."
      onKeyDown={(event) => !isWatching && handleKey(event, view)}
    >
      <Placeholders {...{ view, targets }} />
      <svg viewBox={`0 0 ${w} ${h}`} aria-hidden onPointerDown={onPointerDown} onDoubleClick={onDoubleClick}>
        {!isWatching && (
          <HitAreas view={view} targets={targets} selection={selection} isDragging={drag !== undefined} />
        )}
        {selected && (
          <SelectionMarks
            view={view}
            target={selected}
            outline={outline}
            alignments={drag?.alignments ?? []}
          />
        )}
      </svg>
      {!isWatching && (
        <ToolLayer
          {...{ surface, view, level, outline, targets, selected }}
          isDragging={drag !== undefined}
        />
      )}
      <Labels
        {...{ view, level, outline, targets, selected }}
        isDragging={drag !== undefined}
        canEdit={!drag && !stale && !isWatching}
        onEdited={() => {
          pressesOnRoom.current = 0;
          focus();
        }}
      />
      {!drag && !isWatching && <Repairs {...{ view, level, targets }} onEdited={focus} />}
    </div>
  );
}
