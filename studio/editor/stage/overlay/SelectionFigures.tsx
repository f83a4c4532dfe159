import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelDocument } from '../../../engine/level/document';
import type { Outline } from '../../../engine/level/outline';
import { IconButton } from '../../ui';
import { gapOf, overreach, riseOf } from '../gestures/reach';
import { keptBecause } from '../gestures/remove';
import type { Target } from '../gestures/target';

interface SelectionFiguresProps {
  level: LevelDocument;
  outline: Outline;
  target: Target;
  onDelete: ((carry: boolean) => void) | undefined;
}

function figuresOf({ start }: LevelDocument, { kind, rect, laid }: Target): Record<string, number> {
  if (kind === 'start') return { x: start.x, up: start.up ?? 0, ...(start.up && { w: rect.w }) };
  if (!laid) return { ...rect };
  return {
    ...(!laid.step.catch && { rise: riseOf(laid), gap: gapOf(laid) }),
    ...(!laid.step.pivot && { w: rect.w }),
  };
}

/** The selection's name and live figures. One that is out of reach is shown with its limit. */
export function SelectionFigures({ level, outline, target, onDelete }: SelectionFiguresProps): ReactNode {
  const step = target.laid?.step;
  const jump = outline.steps.find(({ pointer }) => pointer === target.pointer);
  const excess = jump && !jump.isCatch && !step?.assisted ? overreach(outline, jump) : undefined;
  const role = (['catch', 'pivot', 'assisted'] as const).find((key) => step?.[key]);
  return (
    <>
      <b>{target.name}</b>
      {role && <span>{role}</span>}
      {Object.entries(figuresOf(level, target)).map(([key, value]) => (
        <span key={key} data-out={key === excess?.key || undefined}>
          {key} <b>{Number(value.toFixed(1))}</b>
          {key === excess?.key && ` (max ${Math.floor(excess.most)})`}
        </span>
      ))}
      {onDelete && !keptBecause(level, target) && (
        <IconButton
          icon={Trash2}
          label={`Delete ${target.name.toLowerCase()}`}
          shortcut="Del"
          onPress={({ altKey }) => onDelete(altKey)}
        />
      )}
    </>
  );
}
