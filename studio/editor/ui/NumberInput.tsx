import { useEffect, useRef, type ReactNode } from 'react';
import { clamp } from '../../engine/maths/geometry';
import { strings } from '../strings';
import type { ControlProps } from './control';
import { DraftInput } from './DraftInput';
import { addExactly, parseNumber } from './number-text';
import { useScrub } from './use-scrub';

export interface NumberInputProps extends ControlProps {
  /** Text is shown as it is: a document may hold some where a number belongs. */
  value: number | string | undefined;
  /** What applies while it is empty. */
  fallback?: number;
  /** Shown in place of the fallback. */
  placeholder?: string;
  unit?: string;
  prefix?: string;
  step?: number;
  /** These stop the arrow keys and a drag. A typed number is passed on as it is, never clamped in silence. */
  minimum?: number;
  maximum?: number;
  onChange(value: number | undefined, how: 'typed' | 'stepped' | 'dragged'): void;
  /** Without it, a drag arrives as steps, and cancelling one steps back. */
  onDragEnd?(isCancelled: boolean): void;
}

/** A drag takes at least this far to cross a whole range. */
const RANGE_PX = 200;

/**
 * Takes a number on Enter or on leaving. The arrow keys step it at once, and so does a drag of its label, prefix
 * or unit: ten times as far with Shift.
 */
export function NumberInput(props: NumberInputProps): ReactNode {
  const { value, fallback, step = 1, minimum = -Infinity, maximum = Infinity, onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));

  useScrub(input, () => {
    const own = typeof value === 'number' ? value : undefined;
    return {
      ...{ step, minimum, maximum },
      from: own ?? fallback ?? clamp(0, minimum, maximum),
      pace: Math.min(1, (maximum - minimum) / step / RANGE_PX),
      move: (to) => latest.current.onChange(to, props.onDragEnd ? 'dragged' : 'stepped'),
      end(isCancelled) {
        if (props.onDragEnd) latest.current.onDragEnd!(isCancelled);
        else if (isCancelled) latest.current.onChange(own, 'stepped');
      },
    };
  });

  return (
    <DraftInput
      {...props}
      className="ui-number"
      value={String(value ?? '')}
      inputRef={input}
      input={{
        // A phone's decimal keypad has no minus.
        inputMode: minimum >= 0 ? 'decimal' : 'text',
        placeholder: props.placeholder ?? String(fallback ?? '–'),
        onFocus: (event) => event.target.select(),
      }}
      refusal={(typed) =>
        typed !== '' && parseNumber(typed) === undefined ? strings.inspector.notANumber(typed) : undefined
      }
      onCommit={(typed) => parseNumber(typed) !== value && onChange(parseNumber(typed), 'typed')}
      onStep={(typed, steps) =>
        onChange(
          clamp(addExactly(parseNumber(typed) ?? fallback ?? 0, steps * step), minimum, maximum),
          'stepped',
        )
      }
    />
  );
}
