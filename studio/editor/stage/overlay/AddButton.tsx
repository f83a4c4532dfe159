import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { Rect } from '../../../engine/maths/geometry';
import { Tooltip } from '../../ui';
import type { Target } from '../gestures/target';
import { strings } from './strings';
import type { Viewpoint } from './viewpoint';

interface AddButtonProps {
  view: Viewpoint;
  rect: Rect;
  after: Target;
  onPress(carry: boolean): void;
}

/** The outline of the step that would come next, with a "+" on it. */
export function AddButton({ view: { scale }, rect, after, onPress }: AddButtonProps): ReactNode {
  const label = after.laid ? strings.addAfterStep(after.laid.number) : strings.addAfterStart;
  const style = { left: rect.x * scale, top: rect.y * scale, width: rect.w * scale, height: rect.h * scale };
  return (
    <div className="stage-add" style={style}>
      {/* A double click adds one step, not two. */}
      <Tooltip content={label} shortcut="+" placement="top">
        <Button aria-label={label} onClick={({ detail, altKey }) => detail < 2 && onPress(altKey)}>
          <Plus size={13} aria-hidden />
        </Button>
      </Tooltip>
    </div>
  );
}
