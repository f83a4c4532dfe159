import { useEffect, useRef, type RefObject } from 'react';
import { clamp } from '../../engine/maths/geometry';
import { followDrag } from './follow-drag';
import { addExactly } from './number-text';

export interface Scrub {
  from: number;
  step: number;
  /** How many steps a pixel is worth. */
  pace: number;
  minimum: number;
  maximum: number;
  move(value: number): void;
  end(isCancelled: boolean): void;
}

function scrub(press: PointerEvent, { from, step, pace, minimum, maximum, move, end }: Scrub): () => void {
  let [x, steps] = [press.clientX, 0];
  return followDrag(press, {
    move({ clientX, shiftKey }) {
      // Travel past a limit is forgotten, so the way back starts at once.
      const travel = (clientX - x) * pace * (shiftKey ? 10 : 1);
      steps = clamp(steps + travel, (minimum - from) / step - 1, (maximum - from) / step + 1);
      x = clientX;
      move(clamp(addExactly(from, Math.round(steps) * step), minimum, maximum));
    },
    end,
  });
}

/** Makes a drag of the input's labels, or of its prefix or unit, change its number, wherever a form has put them. */
export function useScrub(input: RefObject<HTMLInputElement | null>, begin: () => Scrub): void {
  const latest = useRef(begin);
  useEffect(() => void (latest.current = begin));
  useEffect(() => {
    const field = input.current!;
    const listening = new AbortController();
    let stop: (() => void) | undefined;
    let hasScrubbed = false;
    for (const label of field.labels ?? []) {
      label.dataset.scrubs = '';
      label.addEventListener(
        'pointerdown',
        (press) => {
          hasScrubbed = false;
          if (press.button !== 0 || press.target === field) return;
          const begun = latest.current();
          const move = (value: number): void => {
            hasScrubbed = true;
            begun.move(value);
          };
          stop = scrub(press, { ...begun, move });
        },
        listening,
      );
      // The click that ends a drag would focus the field, and raise a tablet's keyboard.
      label.addEventListener('click', (click) => hasScrubbed && click.preventDefault(), listening);
    }
    return () => {
      listening.abort();
      stop?.();
    };
  }, [input]);
}
