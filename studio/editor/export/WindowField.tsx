import { RotateCcw } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../../engine/level/physics';
import type { Size } from '../../engine/maths/geometry';
import { strings as studioStrings } from '../strings';
import { IconButton, NumberInput } from '../ui';
import { strings } from './strings';

const words = strings.window;
const LETTERS = { w: studioStrings.inspector.widthLetter, h: studioStrings.inspector.heightLetter };
const SIDES = ['w', 'h'] as const;

export const sized = ({ w, h }: Size): string => `${w} × ${h}`;

/** The world of a level that scrolls is larger than any window. */
const largestFor = ({ w, h }: Size): Size => ({
  w: Math.max(w, LARGEST_WINDOW.w),
  h: Math.max(h, LARGEST_WINDOW.h),
});

const fits = (size: Size, reference: Size, side: keyof Size): boolean =>
  Number.isInteger(size[side]) &&
  size[side] >= SMALLEST_WINDOW[side] &&
  size[side] <= largestFor(reference)[side];

export const isWindow = (size: Size, reference: Size): boolean =>
  SIDES.every((side) => fits(size, reference, side));

interface WindowFieldProps {
  value: Size;
  reference: Size;
  onChange(size: Size): void;
}

export function WindowField({ value, reference, onChange }: WindowFieldProps): ReactNode {
  const helpId = useId();
  const largest = largestFor(reference);
  const isValid = isWindow(value, reference);
  return (
    <div className="export-field" role="group" aria-label={words.label}>
      <strong>{words.label}</strong>
      <div className="export-size">
        {SIDES.map((side) => (
          <NumberInput
            key={side}
            label={words[side]}
            prefix={LETTERS[side]}
            unit="px"
            describedBy={helpId}
            value={value[side]}
            fallback={reference[side]}
            minimum={SMALLEST_WINDOW[side]}
            maximum={largest[side]}
            isInvalid={!fits(value, reference, side)}
            onChange={(length = reference[side]) => onChange({ ...value, [side]: length })}
          />
        ))}
        <IconButton
          icon={RotateCcw}
          label={words.reset}
          isDisabled={sized(value) === sized(reference)}
          onPress={() => onChange(reference)}
        />
      </div>
      <p id={helpId} role={isValid ? undefined : 'alert'}>
        {isValid ? words.help : words.range(sized(SMALLEST_WINDOW), sized(largest))}
      </p>
    </div>
  );
}
