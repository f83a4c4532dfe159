import { memo, type ReactNode } from 'react';
import type { Rect, Size } from '../../../engine/maths/geometry';
import { isRegion, type Target } from '../gestures/target';
import { frameOf, grown, shownRect, svgRect, type Viewpoint } from './viewpoint';

/** In screen pixels. */
const OUTSET = 4;

interface HitAreasProps {
  view: Viewpoint;
  targets: readonly Target[];
  selections: readonly string[];
}

const areaOf = ({ rect }: Target): number => rect.w * rect.h;

const isOutside = ({ x, y, w, h }: Rect, frame: Size): boolean =>
  x < 0 || y < 0 || x + w > frame.w || y + h > frame.h;

/** The goal has none at its foot, where it would take the middle of the thin step that it stands on. */
function withMargin(view: Viewpoint, target: Target, rect: Rect): Rect {
  const margin = OUTSET / view.scale;
  const area = grown(rect, margin);
  return target.pointer === '/goal' && target.quarter === view.quarter
    ? { ...area, h: area.h - margin }
    : area;
}

/** Something to point at for each target, smaller ones on top. One that has left the window shows as an outline. */
function Areas({ view, targets, selections }: HitAreasProps): ReactNode {
  const selected = new Set(selections);
  return targets
    .toSorted((a, b) => areaOf(b) - areaOf(a))
    .map((target) => {
      const rect = shownRect(view, target);
      return (
        <rect
          key={target.pointer}
          className="stage-hit"
          data-pointer={target.pointer}
          data-selected={selected.has(target.pointer) || undefined}
          data-fixed={target.fixedBecause ? true : undefined}
          data-region={isRegion(target) || undefined}
          data-outside={isOutside(rect, frameOf(view)) || undefined}
          {...svgRect(withMargin(view, target, rect))}
          rx={OUTSET / view.scale}
        />
      );
    });
}

export const HitAreas = memo(Areas);
