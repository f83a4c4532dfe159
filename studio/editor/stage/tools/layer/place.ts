// The layer is upright, and measured in screen pixels from the corner of the frame.
import type { CSSProperties } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { toFrame } from '../../../../engine/level/frame';
import type { Point, Rect } from '../../../../engine/maths/geometry';
import type { Viewpoint } from '../../overlay/viewpoint';
import { useStage } from '../../stage-store';

export const onScreen = ({ scale }: Viewpoint, { x, y, w, h }: Rect): Rect => ({
  x: x * scale,
  y: y * scale,
  w: w * scale,
  h: h * scale,
});

export const at = ({ x, y }: Point): CSSProperties => ({ left: x, top: y });

export const over = ({ x, y, w, h }: Rect): CSSProperties => ({ left: x, top: y, width: w, height: h });

/** The part of the frame that is in sight, under any pan and zoom. */
export function useSight(view: Viewpoint): Rect {
  const visible = useStage(useShallow(({ status }) => status?.visible));
  return onScreen(view, toFrame(visible ?? { x: 0, y: 0, ...view.window }, view.window, view.quarter));
}

/** Centres a label on `x`, but inside the sight. 100% is the label's own width. */
export const centredIn = (sight: Rect, x: number, y: number): CSSProperties => ({
  top: y,
  translate: `clamp(${sight.x + 4}px, ${x}px - 50%, ${sight.x + sight.w - 4}px - 100%) 0`,
});
