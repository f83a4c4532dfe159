// Pins are kept along the world's axes, and shown along those of the frame that is upright.
import type { Quarter } from '../../../engine/level/document';
import { targetAt, targetsOf } from '../gestures/target';
import { useStage } from '../stage-store';
import { changeLevel } from './actions';
import { setPin, type Axis, type Pin } from './edits/pins';

const OTHER_END: Partial<Record<Pin, Pin>> = { start: 'end', end: 'start' };

export const worldAxis = (shown: Axis, quarter: Quarter): Axis =>
  quarter % 2 === 0 ? shown : shown === 'x' ? 'y' : 'x';

/** Takes a pin along the `shown` axis from the frame to the world, or back. */
export function turnPin(pin: Pin, shown: Axis, quarter: Quarter): Pin {
  const isReversed = quarter === 2 || quarter === (shown === 'x' ? 3 : 1);
  return (isReversed && OTHER_END[pin]) || pin;
}

export function pinAsShown(pointer: string, shown: Axis, pin: Pin): void {
  const { window, quarter } = useStage.getState().status!;
  changeLevel((level) => {
    const target = targetAt(targetsOf(level), pointer);
    return target
      ? setPin(level, target, worldAxis(shown, quarter), turnPin(pin, shown, quarter), window)
      : [];
  });
}
