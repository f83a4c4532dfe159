import { useRef } from 'react';
import type { StudioState } from './state';
import { useStudio } from './studio-store';

/**
 * Like `useStudio`, but under a drag it keeps what it last gave, and `select` does not run until the drag pauses.
 * A panel that has drags of its own says which it `waitsFor`.
 */
export function useSettled<Value>(select: (state: StudioState) => Value, waitsFor = () => true): Value {
  const last = useRef<{ value: Value }>(undefined);
  return useStudio((state) => {
    if (!(state.dragging && waitsFor()) || !last.current) last.current = { value: select(state) };
    return last.current.value;
  });
}
