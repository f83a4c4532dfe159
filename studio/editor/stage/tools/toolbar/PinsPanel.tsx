import type { ReactNode } from 'react';
import { useStudio } from '../../../store';
import { Segmented } from '../../../ui';
import { targetAt, targetsOf } from '../../gestures/target';
import { useStage } from '../../stage-store';
import { pinOf, pinsFor, type Pin } from '../edits/pins';
import { pinAsShown, turnPin, worldAxis } from '../pin-sides';
import { strings } from '../strings';

export function PinsPanel(): ReactNode {
  const target = useStudio(({ level, selection }) => level && targetAt(targetsOf(level), selection));
  const quarter = useStage(({ status }) => status?.quarter ?? 0);
  const choices = target ? pinsFor(target) : [];
  const { pins } = strings;
  return (
    <>
      <h3>{pins.title}</h3>
      <p>{choices.length > 0 ? pins.about : pins.nothingSelected}</p>
      {target &&
        choices.length > 0 &&
        (['x', 'y'] as const).map((axis) => {
          const pin = pinOf(target.anchor, worldAxis(axis, quarter));
          return (
            <Segmented<Pin | 'other'>
              key={axis}
              label={pins.axis[axis]}
              value={pin ? turnPin(pin, axis, quarter) : 'other'}
              options={choices.map((value) => ({ value, label: pins[axis][value] }))}
              onChange={(value) => pinAsShown(target.pointer, axis, value as Pin)}
            />
          );
        })}
    </>
  );
}
