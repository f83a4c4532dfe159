import type { ReactNode } from 'react';
import type { LevelDocument } from '../../../engine/level/document';
import type { Outline } from '../../../engine/level/outline';
import { gapOf, overreach, riseOf } from '../gestures/reach';
import { jumpOnto, targetAt, targetsOf, type Target } from '../gestures/target';
import { strings } from './strings';

interface SelectionFiguresProps {
  level: LevelDocument;
  outline: Outline;
  target: Target;
}

type Figure = keyof typeof strings.figures;

function measuresOf({ start }: LevelDocument, target: Target): Partial<Record<Figure, number>> {
  const { kind, rect, laid, standsOn } = target;
  if (standsOn) return {};
  if (kind === 'start') return { x: start.x, up: start.up ?? 0, ...(start.up && { w: rect.w }) };
  if (!laid) return { ...rect };
  return {
    ...(!laid.step.catch && { rise: riseOf(laid), gap: gapOf(laid) }),
    ...(!laid.step.pivot && { w: rect.w }),
  };
}

export const figuresOf = (level: LevelDocument, target: Target): [Figure, number][] =>
  Object.entries(measuresOf(level, target)).map(([key, value]) => [key as Figure, Number(value.toFixed(1))]);

/** The figure that puts it out of reach, with its limit. */
export function excessOf(outline: Outline, target: Target): ReturnType<typeof overreach> {
  const jump = jumpOnto(target, outline);
  return jump && !jump.isCatch && !target.laid?.isAssisted ? overreach(outline, jump) : undefined;
}

/** The selection's name and live figures. One that is out of reach is shown with its limit. */
export function SelectionFigures({ level, outline, target }: SelectionFiguresProps): ReactNode {
  const step = target.laid?.step;
  const excess = excessOf(outline, target);
  const role = (['catch', 'pivot', 'assisted'] as const).find((key) => step?.[key]);
  const host = targetAt(targetsOf(level), target.standsOn);
  return (
    <>
      <b>{target.name}</b>
      {role && <span>{strings.roles[role]}</span>}
      {host && <span>{host.laid ? strings.onStep(host.laid.number) : strings.onStart}</span>}
      {figuresOf(level, target).map(([key, value]) => (
        <span key={key} data-out={key === excess?.key || undefined}>
          {strings.figures[key]} <b>{value}</b>
          {key === excess?.key && ` ${strings.most(Math.floor(excess.most))}`}
        </span>
      ))}
    </>
  );
}
