import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Target } from '../gestures/target';
import { useStage } from '../stage-store';
import { shownRect, type Viewpoint } from './viewpoint';

/** Marks each block that is drawn without a plugin's part, and stands for one that is such a part. */
export function Placeholders({ view, targets }: { view: Viewpoint; targets: readonly Target[] }): ReactNode {
  const placeholders = useStage((stage) => stage.placeholders);
  if (placeholders.length === 0) return null;
  return targets.map((target) => {
    const parts = placeholders.filter(({ pointer }) => pointer === target.pointer).map(({ part }) => part);
    if (parts.length === 0) return null;
    const { x, y, w, h } = shownRect(view, target);
    const [left, top, width, height] = [x, y, w, h].map((length) => length * view.scale);
    return (
      <div
        key={target.pointer}
        className="stage-placeholder plugin-hatch"
        style={{ left, top, width, height }}
      >
        <span>
          <Puzzle size={11} aria-hidden />
          {parts.join(', ')}
        </span>
      </div>
    );
  });
}
