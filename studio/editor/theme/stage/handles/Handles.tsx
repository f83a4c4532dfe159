import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../../../../engine/maths/geometry';
import { TEXTURE_SIZE } from '../../../../engine/registry/drawing';
import type { RecipeLayer } from '../../../../engine/theme/recipe';
import { useStudio } from '../../../store';
import { layerName } from '../scene';
import { strings } from '../strings';
import { followPointer, isMainPress, placeOf } from './follow-pointer';
import { placeAt, rigOf, type Grip, type Pair, type Rig } from './grips';
import { withoutPoint, withPoint, withPointBeside } from './path-edits';
import { writeParam, type LayerPlace } from './write-param';

const LARGE_NUDGE = 10;
const ARROWS: Partial<Record<string, Pair>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface HandlesProps {
  layer: RecipeLayer;
  home: LayerPlace;
  /** It is the selected layer's mask. */
  isMask?: boolean;
  /** A click on the bare picture adds to its path. */
  appends: boolean;
  /** How much of the texture's plane is in sight, in px. A handle beyond it waits at the edge. */
  extent: number;
}

export function Handles({ layer, home, isMask, appends, extent }: HandlesProps): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const types = useStudio((studio) => studio.layerTypes);
  const { grips, ties, paths } = rigOf(layer, types);
  if (grips.length === 0) return null;

  const inSight = ([x, y]: Pair): Pair => [clamp(x, 0, extent), clamp(y, 0, extent)];
  const focusOn = (key: string, index: number | undefined): void =>
    group.current
      ?.querySelector<HTMLElement>(`[data-grip="${CSS.escape(`${key}/${index ?? ''}`)}"]`)
      ?.focus({ preventScroll: true });

  /** One undo entry, from the press to its release. */
  function drag(
    press: PointerEvent,
    key: string,
    valueAt: (to: Pair, snaps: boolean) => unknown,
  ): (value: unknown) => void {
    const studio = useStudio.getState();
    const { update, commit, cancel } = studio.beginEdit();
    const write = (value: unknown): void => update(writeParam(studio, home, key, value));
    followPointer(press, { move: (to, snaps) => write(valueAt(to, snaps)), end: commit, cancel });
    return write;
  }

  function grab(press: PointerEvent, grip: Grip): void {
    if (!isMainPress(press)) return;
    const [from, [x, y]] = [inSight(grip.at), placeOf(press)];
    focusOn(grip.key, grip.index);
    drag(press, grip.key, (to, snaps) =>
      grip.dragged(from, [from[0] + to[0] - x, from[1] + to[1] - y], snaps),
    );
  }

  function addPoint(press: PointerEvent, { key, points }: Rig['paths'][number], index: number): void {
    if (!isMainPress(press)) return;
    // The press would take the focus from the new point.
    press.preventDefault();
    const place = placeAt(placeOf(press));
    const write = drag(press, key, (to, snaps) => withPoint(points, index, placeAt(to, snaps)));
    flushSync(() => write(withPoint(points, index, place)));
    focusOn(key, index);
  }

  function edit(key: string, value: unknown, undoGroup?: string): void {
    const studio = useStudio.getState();
    if (value !== undefined)
      flushSync(() => studio.edit(writeParam(studio, home, key, value), { group: undoGroup }));
  }

  function removePoint({ key, index }: Grip): void {
    const left = index === undefined ? undefined : withoutPoint(layer.params[key] as Pair[], index);
    if (!left) return;
    edit(key, left);
    focusOn(key, Math.max(0, index! - 1));
  }

  function onKeyDown(event: KeyboardEvent, grip: Grip): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, index } = grip;
    const [arrow, px] = [ARROWS[event.key], event.shiftKey ? LARGE_NUDGE : 1];
    if (arrow)
      edit(key, grip.nudged([arrow[0] * px, arrow[1] * px]), `nudge ${layer.pointers} ${key} ${index}`);
    else if (event.key === 'Delete' || event.key === 'Backspace') removePoint(grip);
    else if ((event.key === '+' || event.key === 'Insert') && index !== undefined)
      edit(key, withPointBeside(layer.params[key] as Pair[], index));
    else return;
    event.preventDefault();
  }

  const segments = paths.flatMap((path) =>
    path.points
      .slice(0, path.isClosed ? undefined : -1)
      .map((from, at) => ({ path, index: at + 1, ends: [from, path.points[(at + 1) % path.points.length]] })),
  );
  const outline = (lines: Pair[][]): string =>
    lines.map((ends) => `M${ends.map(inSight).join('L')}`).join('');
  const lines = outline([...ties, ...segments.map(({ ends }) => ends)]);
  const label = (isMask ? strings.handles.maskGroup : strings.handles.group)(layerName(layer, types));
  return (
    <div
      ref={group}
      className="recipe-handles"
      role="group"
      aria-label={label}
      data-mask={isMask || undefined}
    >
      {appends && paths[0] && (
        <div
          className="recipe-ground"
          onPointerDown={(press) => addPoint(press, paths[0], paths[0].points.length)}
        />
      )}
      <svg viewBox={`0 0 ${TEXTURE_SIZE} ${TEXTURE_SIZE}`} aria-hidden>
        <path className="recipe-tie-shadow" d={lines} />
        <path className="recipe-tie" d={lines} />
        {segments.map(({ path, index, ends }) => (
          <path
            key={`${path.key}/${index}`}
            className="recipe-segment"
            d={outline([ends])}
            onPointerDown={(press) => addPoint(press, path, index)}
          />
        ))}
      </svg>
      {grips.map((grip) => {
        const [x, y] = inSight(grip.at);
        const id = `${grip.key}/${grip.index ?? ''}`;
        return (
          <button
            key={id}
            type="button"
            className="recipe-grip"
            aria-label={`${grip.label}: ${grip.reading}`}
            data-grip={id}
            data-type={grip.type}
            data-beyond={x !== grip.at[0] || y !== grip.at[1] || undefined}
            data-edge={x < extent * 0.15 ? 'left' : x > extent * 0.85 ? 'right' : undefined}
            data-high={y < extent * 0.12 || undefined}
            style={{ left: `${(x / TEXTURE_SIZE) * 100}%`, top: `${(y / TEXTURE_SIZE) * 100}%` }}
            onPointerDown={(press) => grab(press, grip)}
            onDoubleClick={() => removePoint(grip)}
            onKeyDown={(event) => onKeyDown(event, grip)}
          />
        );
      })}
    </div>
  );
}
