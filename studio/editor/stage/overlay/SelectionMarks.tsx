import { useId, type ReactNode } from 'react';
import type { Outline } from '../../../engine/level/outline';
import { overlaps, type Point, type Rect } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import type { Alignment } from '../gestures/snap';
import { jumpOnto, type Target } from '../gestures/target';
import { faultyPointers } from '../marks';
import { ReachGuide } from './ReachGuide';
import { frameOf, grown, shownRect, svgRect, transformAround, type Viewpoint } from './viewpoint';

/** In screen pixels. */
export const OUTSET = 4;
const HANDLE = 8;

interface SelectionMarksProps {
  view: Viewpoint;
  target: Target;
  outline: Outline;
  alignments: readonly Alignment[];
  /** One of several has no handles, and shows no jump. */
  isInGroup: boolean;
}

function cursorFor({ x, y }: Point, isSideways: boolean): string {
  if (x && y) return (x === y) !== isSideways ? 'nwse-resize' : 'nesw-resize';
  return (x !== 0) !== isSideways ? 'ew-resize' : 'ns-resize';
}

export function lineAlong({ axis, at, other }: Alignment, rect: Rect): string {
  const [along, size] = axis === 'x' ? (['y', 'h'] as const) : (['x', 'w'] as const);
  const from = Math.min(rect[along], other[along]);
  const to = Math.max(rect[along] + rect[size], other[along] + other[size]);
  return axis === 'x' ? `M${at} ${from}V${to}` : `M${from} ${at}H${to}`;
}

/** The selected target's box and handles, with the jump onto it if it is a step. */
export function SelectionMarks({
  view,
  target,
  outline,
  alignments,
  isInGroup,
}: SelectionMarksProps): ReactNode {
  const px = 1 / view.scale;
  const box = grown(target.rect, OUTSET * px);
  const jump = jumpOnto(target, outline);
  const isFaulty = useStudio((studio) => faultyPointers(studio).has(target.pointer));
  const isSideways = (target.quarter - view.quarter) % 2 !== 0;
  const isThin = (side: number): boolean => side < 3 * HANDLE * px;
  const hasCorners = !isThin(target.rect.w) && !isThin(target.rect.h);
  const clip = useId();
  const frame = { x: 0, y: 0, ...frameOf(view) };
  const transform = transformAround(view, target);
  // One path that is always there: an element that comes or goes has every `:has()` rule above it checked again.
  const lines = (
    <path className="stage-alignment" d={alignments.map((each) => lineAlong(each, target.rect)).join('')} />
  );
  if (isInGroup) return <g transform={transform}>{lines}</g>;
  return (
    <>
      <clipPath id={clip}>
        <rect {...svgRect(frame)} />
      </clipPath>
      {jump && !jump.isCatch && (
        // The zone stops at the window's edge, unless the step itself is out there.
        <g clipPath={overlaps(shownRect(view, target), frame) ? `url(#${clip})` : undefined}>
          <g transform={transform}>
            <ReachGuide rules={outline} jump={jump} isAssisted={target.laid?.isAssisted === true} px={px} />
          </g>
        </g>
      )}
      <g transform={transform}>
        {lines}
        <rect className="stage-selection" data-faulty={isFaulty || undefined} {...svgRect(box)} rx={4 * px} />
        {target.grips.map((grip, index) => {
          if (grip.x && grip.y && !hasCorners) return null;
          const centre = {
            x: box.x + (box.w * (1 + grip.x)) / 2,
            y: box.y + (box.h * (1 + grip.y)) / 2,
            w: 0,
            h: 0,
          };
          return (
            <g
              key={index}
              className="stage-handle"
              data-grip={index}
              style={{ cursor: cursorFor(grip, isSideways) }}
            >
              <rect {...svgRect(grown(centre, (HANDLE / 2) * px))} rx={2 * px} />
              <rect {...svgRect(grown(centre, (HANDLE / 2) * px))} />
            </g>
          );
        })}
      </g>
    </>
  );
}
