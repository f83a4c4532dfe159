import type { ReactNode } from 'react';
import type { Rect } from '../../../engine/maths/geometry';
import type { Target } from '../gestures/target';
import { boundsOf, grown, shownRect, svgRect, type Viewpoint } from './viewpoint';

/** In screen pixels. */
const OUTSET = 4;

const outlineOf = ({ x, y, w, h }: Rect): string => `M${x} ${y}h${w}v${h}h${-w}z`;

/** A box around each of several selected targets, as one path however many they are, and one around them all. */
export function GroupMarks({ view, group }: { view: Viewpoint; group: readonly Target[] }): ReactNode {
  const px = OUTSET / view.scale;
  const boxes = group.map((target) => grown(shownRect(view, target), px));
  return (
    <>
      <path className="stage-selection stage-group" d={boxes.map(outlineOf).join('')} />
      <rect className="stage-group-bounds" {...svgRect(grown(boundsOf(boxes), px))} rx={px} />
    </>
  );
}
