import {
  lazy,
  Suspense,
  useEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import { toWorld } from '../../../engine/level/frame';
import { centreOf, clamp, type Point } from '../../../engine/maths/geometry';
import type { GameSurface } from '../../../views/play';
import { Repairs } from '../../repair/Repairs';
import { ErrorBoundary } from '../../shell/ErrorBoundary';
import { useStudio } from '../../store';
import { selectablesOf } from '../gestures/goal';
import { restOf, targetAt, targetsAmong, targetsOf } from '../gestures/target';
import { faceSelection } from '../mount-surface';
import { listenForSelectionKeys } from '../selection/listen';
import { useStage } from '../stage-store';
import { ToolLayer } from '../tools/ToolLayer';
import { GroupMarks } from './GroupMarks';
import { HitAreas } from './HitAreas';
import { handleKey } from './keys';
import { Labels } from './Labels';
import { Placeholders } from './Placeholders';
import { SelectionMarks } from './SelectionMarks';
import { strings } from './strings';
import { usePointer } from './use-pointer';
import { useSketch } from './use-sketch';
import { frameOf, svgRect, type Viewpoint } from './viewpoint';
import './overlay.css';

const SelectionMenu = lazy(async () => ({
  default: (await import('../selection/SelectionMenu')).SelectionMenu,
}));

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

const isMenuKey = ({ key, shiftKey }: KeyboardEvent): boolean =>
  key === 'ContextMenu' || (key === 'F10' && shiftKey);

/** Selecting, dragging, adding and deleting, over every view alike. */
export function EditOverlay({ surface }: { surface: GameSurface }): ReactNode {
  const isSketched = useStage((stage) => stage.isSketched);
  const atRest = useMemo(() => (isSketched ? useStudio.getState() : undefined), [isSketched]);
  const { level, outline, selection, selections, stale } = useStudio(
    useShallow((studio) => {
      const { level, outline, selection, selections, stale } = atRest ?? studio;
      return { level, outline, selection, selections, stale };
    }),
  );
  const view = useViewpoint();
  const scheme = useStage(({ status }) => status?.scheme);
  const isWatching = useStage(({ status }) => status?.mode === 'watching');
  const [targets, selectables] = useMemo(
    () => (level ? [targetsOf(level), selectablesOf(level)] : [[], []]),
    [level],
  );
  const group = isWatching ? [] : targetsAmong(selectables, selections);
  const selected = targetAt(group, selection);
  const marked = isSketched ? undefined : selected;
  const isGroup = group.length > 1;
  const root = useRef<HTMLDivElement>(null);
  const [menuAt, openMenu] = useState<Point>();
  const Sketch = useSketch(targets.length);
  const maySketch = Sketch !== undefined;
  const pointing = usePointer({ surface, root, view, selectables, isWatching, maySketch, openMenu });
  const { drag, box } = pointing;
  const isDragging = drag !== undefined || box !== undefined;
  const focus = (): void => root.current?.focus({ preventScroll: true });

  useEffect(listenForSelectionKeys, []);
  useEffect(() => {
    // Play has just ended, and the keys pass from the game to the editor.
    if (document.activeElement?.contains(surface.overlay) && document.activeElement !== document.body)
      focus();
  }, [surface]);
  const { isPressed } = pointing;
  useEffect(() => {
    // Under a pointer that is still down, the turn waits.
    if (!isPressed() && !isGroup) faceSelection();
  }, [selected?.pointer, selected?.quarter, isGroup, isPressed]);

  if (!level || !outline) return null;

  function onKeyDown(event: KeyboardEvent): void {
    if (isWatching) return;
    if (!isMenuKey(event)) return handleKey(event, view);
    event.preventDefault();
    const { x, y } = surface.worldToClient(
      centreOf(selected ? restOf(selected, view.window) : surface.status.visible),
    );
    const { left, right, top, bottom } = surface.area.getBoundingClientRect();
    openMenu({ x: clamp(x, left, right), y: clamp(y, top, bottom) });
  }

  const { w, h } = frameOf(view);
  return (
    <>
      <div
        ref={root}
        className="stage-overlay"
        style={uprightStyle(view)}
        data-theme={scheme}
        data-dragging={box ? 'box' : drag && (drag.grip === 'body' ? 'body' : 'handle')}
        tabIndex={0}
        role="application"
        aria-label={strings.editor}
        onKeyDown={onKeyDown}
        // The menu key sends this too.
        onContextMenu={(event) => event.target === root.current && event.preventDefault()}
      >
        <Placeholders {...{ view, targets }} />
        <svg
          viewBox={`0 0 ${w} ${h}`}
          aria-hidden
          onPointerDown={({ nativeEvent }) => pointing.onPointerDown(nativeEvent)}
          onDoubleClick={({ nativeEvent }) => pointing.onDoubleClick(nativeEvent)}
          onContextMenu={({ nativeEvent }) => pointing.onContextMenu(nativeEvent)}
        >
          {!isWatching && !isDragging && <HitAreas {...{ view, selections }} targets={selectables} />}
          {isGroup && <GroupMarks {...{ view, group }} />}
          {marked && (
            <SelectionMarks
              view={view}
              target={marked}
              outline={outline}
              alignments={drag?.alignments ?? []}
              isInGroup={isGroup}
            />
          )}
          {box && <rect className="stage-box" {...svgRect(box)} />}
        </svg>
        {isSketched && Sketch && <Sketch {...{ surface, view }} feedback={pointing.feedback} />}
        {!isWatching && (
          <ToolLayer
            {...{ surface, view, level, outline, targets, isDragging }}
            selected={isGroup || selected?.standsOn ? undefined : selected}
          />
        )}
        <Labels
          {...{ view, level, outline, group, isDragging, openMenu }}
          selected={marked}
          targets={selectables}
          canEdit={!isDragging && !stale && !isWatching}
          onEdited={() => {
            pointing.forgetClicks();
            focus();
          }}
        />
        {!isDragging && !isWatching && <Repairs {...{ view, level, targets }} onEdited={focus} />}
        <p className="stage-said" aria-live="polite">
          {!box &&
            selected &&
            (isGroup ? strings.selected(group.length) : strings.oneSelected(selected.name))}
        </p>
      </div>
      {menuAt && (
        <ErrorBoundary fallback={<></>}>
          <Suspense>
            <SelectionMenu
              at={menuAt}
              onClose={() => {
                openMenu(undefined);
                requestAnimationFrame(focus);
              }}
            />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
