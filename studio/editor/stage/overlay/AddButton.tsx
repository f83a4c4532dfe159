import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { LevelDocument } from '../../../engine/level/document';
import { toFrame } from '../../../engine/level/frame';
import type { Outline } from '../../../engine/level/outline';
import { Tooltip } from '../../ui';
import { proposeStep, restOfAddition } from '../gestures/propose';
import type { Target } from '../gestures/target';
import { addAfterSelection } from './commands';
import { placedAt, type Viewpoint } from './viewpoint';
import { centreOf } from '../../../engine/maths/geometry';

interface AddButtonProps {
  view: Viewpoint;
  level: LevelDocument;
  outline: Outline;
  after: Target;
  onAdded(): void;
}

/** A "+" where the next step would go. Pointing at it shows the step's outline. */
export function AddButton({ view, level, outline, after, onAdded }: AddButtonProps): ReactNode {
  const addition = proposeStep(level, outline, after.pointer);
  if (!addition) return null;
  const rect = toFrame(restOfAddition(level, addition, view.window), view.window, view.quarter);
  const label = `Add a step after ${after.kind === 'start' ? 'the start' : after.name.toLowerCase()}`;
  return (
    <div
      className="stage-add"
      style={{ ...placedAt(view, centreOf(rect)), width: rect.w * view.scale, height: rect.h * view.scale }}
    >
      <Tooltip content={label} shortcut="+" placement="top">
        <Button
          aria-label={label}
          onPress={() => {
            addAfterSelection();
            onAdded();
          }}
        >
          <Plus size={14} aria-hidden />
        </Button>
      </Tooltip>
    </div>
  );
}
