import type { CSSProperties, ReactNode } from 'react';
import { clamp, type Rect } from '../../../engine/maths/geometry';
import { frameOf, type Viewpoint } from './viewpoint';

/** In screen pixels. */
const CLEARANCE = 12;
const ROOM_NEEDED = 44;
/** Over a platform, there may be a goal or an orb to keep clear of. */
const HEADROOM = 34;

interface TagProps {
  view: Viewpoint;
  beside: Rect;
  className: string;
  children: ReactNode;
}

/** A label under a block, or over it where there is no room. It keeps its size at any scale, and stays in the window. */
export function Tag({ view, beside, className, children }: TagProps): ReactNode {
  const { scale } = view;
  const { w, h } = frameOf(view);
  const isAbove = (h - beside.y - beside.h) * scale < ROOM_NEEDED;
  const top = isAbove
    ? (beside.y - HEADROOM) * scale - CLEARANCE / 2
    : (beside.y + beside.h) * scale + CLEARANCE;
  const style = {
    top: clamp(top, isAbove ? ROOM_NEEDED : CLEARANCE, h * scale),
    '--centre': `${(beside.x + beside.w / 2) * scale}px`,
    '--room': `${w * scale}px`,
  };
  return (
    <div
      className={`stage-tag ${className}`}
      data-above={isAbove || undefined}
      style={style as CSSProperties}
    >
      {children}
    </div>
  );
}
