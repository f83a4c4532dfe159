import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useShallow } from 'zustand/react/shallow';
import type { Witness } from '../../../engine/level/document';
import { frameSize, toFrame, toWorld } from '../../../engine/level/frame';
import { clamp, sameSize, type Point, type Size } from '../../../engine/maths/geometry';
import { useStage } from '../../stage/stage-store';
import { drags } from '../watch';

/** In screen pixels. */
const LABEL = { letter: 6.6, padding: 12, h: 18 };

/** A run's marks are true only of the window that it was played in, or while it is watched. */
export const useFitsStage = (witness: Witness): boolean =>
  useStage(({ status, guest }) =>
    status?.mode === 'watching'
      ? guest?.witness === witness
      : !!status && sameSize(status.window, witness.window) && !drags(witness),
  );

export const useStageWindow = (): Size =>
  useStage(useShallow(({ status }) => ({ w: 1, h: 1, ...status?.window })));

/** Draws over the stage in any view, in the world's pixels. */
export function StageMarks({ children }: { children: ReactNode }): ReactNode {
  const overlay = useStage(({ surface, status }) => status?.mode !== 'playing' && surface?.overlay);
  const scheme = useStage(({ status }) => status?.scheme);
  const scale = useStage(({ status }) => status?.scale ?? 1);
  const { w, h } = useStageWindow();
  if (!overlay) return null;
  return createPortal(
    <svg
      className="audit-marks"
      data-theme={scheme}
      width={w}
      height={h}
      style={{ fontSize: 1 / scale }}
      aria-hidden
    >
      {children}
    </svg>,
    overlay,
  );
}

interface LabelProps {
  at: Point;
  /** Screen pixels above `at`. */
  lift: number;
  /** Lifts it this way in the world, in place of up the screen. A unit vector along an axis. */
  up?: Point;
  tone: string;
  children: string;
}

/** Upright, of one size at any scale, and inside the window. */
export function MarkLabel({ at, lift, up, tone, children }: LabelProps): ReactNode {
  const scale = useStage(({ status }) => status?.scale ?? 1);
  const quarter = useStage(({ status }) => status?.quarter ?? 0);
  const size = useStageWindow();
  const width = children.length * LABEL.letter + LABEL.padding;
  const onScreen = (point: Point): Point => toFrame({ ...point, w: 0, h: 0 }, size, quarter);
  const [frame, seen] = [frameSize(size, quarter), onScreen(at)];
  const above = up ? onScreen({ x: at.x + up.x, y: at.y + up.y }) : { x: seen.x, y: seen.y - 1 };
  const sideways = lift + (width - LABEL.h) / 2;
  const [halfW, halfH] = [width / 2 / scale, LABEL.h / 2 / scale];
  const kept = {
    x: clamp(seen.x + ((above.x - seen.x) * sideways) / scale, halfW, frame.w - halfW),
    y: clamp(seen.y + ((above.y - seen.y) * lift) / scale, halfH, frame.h - halfH),
  };
  const { x, y } = toWorld({ ...kept, w: 0, h: 0 }, size, quarter);
  return (
    <g
      className="audit-label"
      data-tone={tone}
      transform={`translate(${x} ${y}) rotate(${90 * quarter}) scale(${1 / scale})`}
    >
      <rect x={-width / 2} y={-LABEL.h / 2} width={width} height={LABEL.h} rx={LABEL.h / 2} />
      <text>{children}</text>
    </g>
  );
}
