import { Pin as PinIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { centreOf, clamp, type Point } from '../../../../engine/maths/geometry';
import { Tooltip } from '../../../ui';
import type { Target } from '../../gestures/target';
import { frameOf, shownRect, type Viewpoint } from '../../overlay/viewpoint';
import { LENGTH, pinOf, pinsFor, type Axis, type Pin } from '../edits/pins';
import { pinAsShown, turnPin, worldAxis } from '../pin-sides';
import { strings } from '../strings';
import { at, onScreen, useSight } from './place';

/** In screen pixels. */
const INSET = 14;
const ROOM_NEEDED = 40;
/** The selection's label hangs this far below it. */
const LABEL_REACH = 76;

const SIDES = [
  { name: 'left', axis: 'x', end: 'start' },
  { name: 'right', axis: 'x', end: 'end' },
  { name: 'top', axis: 'y', end: 'start' },
  { name: 'bottom', axis: 'y', end: 'end' },
] as const;

interface PinsProps {
  view: Viewpoint;
  target: Target;
  /** The breadth of the rulers along the top and the left, if they are shown. */
  rulers: number;
  /** Whether the window's size can change, so that pins have an effect to draw. */
  matters: boolean;
}

/** A pin at each side of the window, in line with the selection, and a thread to those that hold it. */
export function Pins({ view, target, rulers, matters }: PinsProps): ReactNode {
  const sight = useSight(view);
  const choices = pinsFor(target);
  if (choices.length === 0) return null;
  const mayStretch = choices.includes('stretch');
  const box = onScreen(view, shownRect(view, target));
  const centre = centreOf(box);
  const frame = frameOf(view);

  function heldAlong(axis: Axis): Pin | undefined {
    const pin = pinOf(target.anchor, worldAxis(axis, view.quarter));
    return pin && turnPin(pin, axis, view.quarter);
  }

  const pins = SIDES.map(({ name, axis, end }) => {
    const across = axis === 'x' ? 'y' : 'x';
    const [near, far] = [sight[axis] + rulers, sight[axis] + sight[LENGTH[axis]]];
    const side = end === 'start' ? box[axis] : box[axis] + box[LENGTH[axis]];
    const outward = end === 'start' ? -1 : 1;
    const edge = end === 'start' ? near : far;
    // With no room between the block and the edge, the pin stands beside the block and clear of its handles.
    const room = (edge - side) * outward;
    const isUnderFrame = name === 'bottom' && room < LABEL_REACH && far > frame.h * view.scale - 1;
    const isCramped = room < (isUnderFrame ? INSET : ROOM_NEEDED);
    const [low, high] = [sight[across] + rulers + INSET, sight[across] + sight[LENGTH[across]] - INSET];
    const beside =
      box[across] - 1.5 * INSET >= low
        ? box[across] - 1.5 * INSET
        : box[across] + box[LENGTH[across]] + 1.5 * INSET;
    const place = {
      [axis]: isUnderFrame && !isCramped ? edge + INSET / 4 : edge - outward * INSET,
      [across]: clamp(isCramped ? beside : centre[across], low, high),
    } as unknown as Point;
    const held = heldAlong(axis);
    const thread = isCramped ? undefined : `M${place.x} ${place.y}${axis === 'x' ? 'H' : 'V'}${side}`;
    return { name, axis, end, place, held, thread, isOn: held === end || held === 'stretch' };
  });

  function press({ axis, end, held }: (typeof pins)[number], withShift: boolean): void {
    const other = end === 'start' ? 'end' : 'start';
    const released = held === 'stretch' ? other : mayStretch ? 'centre' : end;
    pinAsShown(
      target.pointer,
      axis,
      held === end || held === 'stretch' ? released : withShift && mayStretch ? 'stretch' : end,
    );
  }

  const middle = centreOf(onScreen(view, { x: 0, y: 0, ...frame }));
  return (
    <>
      <svg className="tool-lines" aria-hidden>
        {matters &&
          pins.map(({ name, isOn, thread }) => isOn && thread && <path key={name} d={thread} data-faint />)}
        {heldAlong('x') === 'centre' && (
          <path d={`M${middle.x} 0V${2 * middle.y}M${middle.x} ${centre.y}H${centre.x}`} data-faint />
        )}
        {heldAlong('y') === 'centre' && (
          <path d={`M0 ${middle.y}H${2 * middle.x}M${centre.x} ${middle.y}V${centre.y}`} data-faint />
        )}
      </svg>
      {pins.map((pin) => {
        const label = strings.pins.to[pin.name];
        const more = !mayStretch
          ? strings.pins.about
          : pin.isOn
            ? strings.pins.releaseHelp
            : strings.pins.stretchHelp;
        return (
          <Tooltip
            key={pin.name}
            content={`${label}\n${more}`}
            placement={pin.name === 'bottom' ? 'top' : 'bottom'}
          >
            {/* The toolbar has the same choices for the keyboard. */}
            <Button
              className="tool-pin"
              style={at(pin.place)}
              excludeFromTabOrder
              preventFocusOnPress
              aria-label={label}
              aria-pressed={pin.isOn}
              data-quiet={!matters || undefined}
              onPress={({ shiftKey }) => press(pin, shiftKey)}
            >
              <PinIcon size={10} strokeWidth={2.5} aria-hidden />
            </Button>
          </Tooltip>
        );
      })}
    </>
  );
}
