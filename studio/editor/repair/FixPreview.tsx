import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import { toFrame } from '../../engine/level/frame';
import { sameSize, type Point } from '../../engine/maths/geometry';
import { changed } from '../../engine/repair/change';
import { targetsOf, type Target } from '../stage/gestures/target';
import { frameOf, shownRect, svgPoints, svgRect, type Viewpoint } from '../stage/overlay/viewpoint';
import { useStage } from '../stage/stage-store';
import type { Fix } from './repair-store';
import { repairRuntime } from './start';

const placeOf = ({ anchor }: Target): string => JSON.stringify(anchor);

function without(targets: readonly Target[], others: readonly Target[]): Target[] {
  const places = new Set(others.map(placeOf));
  return targets.filter((target) => !places.has(placeOf(target)));
}

/** What a fix would move, change or remove, and the run that would then win. */
export function FixPreview({
  view,
  level,
  fix,
}: {
  view: Viewpoint;
  level: LevelDocument;
  fix: Fix;
}): ReactNode {
  const mended = useMemo(() => changed(level, fix), [level, fix]);
  const [points, setPoints] = useState<Point[]>([]);
  useEffect(() => {
    repairRuntime()
      .route(mended, fix.witness)
      .then(
        (route) => setPoints(route.points),
        () => {},
      );
  }, [mended, fix]);
  useEffect(() => {
    if (useStage.getState().isRouteReplaced) return undefined;
    useStage.setState({ isRouteReplaced: true });
    return () => useStage.setState({ isRouteReplaced: false });
  }, []);

  const [before, after] = [targetsOf(level), targetsOf(mended)];
  const gone = without(before, after);
  const isEdited = ({ pointer }: Target): boolean =>
    fix.edits.some((edit) => edit.pointer.startsWith(`${pointer}/`));
  const coming = new Set([...without(after, before), ...after.filter(isEdited)]);
  // A route is true only of the window that it was run in.
  const isRouteTrue =
    sameSize(fix.witness.window, view.window) && !fix.witness.inputs.some((input) => 'resize' in input);
  const route = points.map((point) => toFrame({ ...point, w: 0, h: 0 }, view.window, view.quarter));
  const { w, h } = frameOf(view);
  return (
    <div className="repair-preview">
      <svg viewBox={`0 0 ${w} ${h}`} aria-hidden>
        {gone.map((target) => (
          <rect key={target.pointer} className="repair-gone" {...svgRect(shownRect(view, target))} />
        ))}
        {[...coming].map((target) => (
          <rect key={target.pointer} className="repair-coming" rx={2} {...svgRect(shownRect(view, target))} />
        ))}
        {isRouteTrue && <polyline points={svgPoints(route)} />}
      </svg>
    </div>
  );
}
