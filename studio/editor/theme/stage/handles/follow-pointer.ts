import type { PointerEvent as ReactPointerEvent } from 'react';
import { TEXTURE_SIZE } from '../../../../engine/registry/drawing';
import { useMode } from '../choices';
import type { Pair } from './grips';

/** In CSS px: a press that strays less is a click. */
const SLOP = 3;

export interface Follower {
  move(to: Pair, snaps: boolean): void;
  end(): void;
  cancel(): void;
}

/** Where an event on the overlay is, on the texture. */
export function placeOf(event: ReactPointerEvent): Pair {
  return locator(event)(event);
}

function locator({
  currentTarget,
}: ReactPointerEvent): (event: { clientX: number; clientY: number }) => Pair {
  const { left, top, width } = currentTarget.closest('.recipe-tile')!.getBoundingClientRect();
  return ({ clientX, clientY }) => [
    ((clientX - left) / width) * TEXTURE_SIZE,
    ((clientY - top) / width) * TEXTURE_SIZE,
  ];
}

export const isMainPress = ({ button, isPrimary }: ReactPointerEvent): boolean => button === 0 && isPrimary;

/** Follows a press until it is let go. It listens on the window, since an edit may replace what was pressed. */
export function followPointer(press: ReactPointerEvent, follower: Follower): void {
  const locate = locator(press);
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const finish = (how: 'end' | 'cancel'): void => {
    listening.abort();
    useMode.setState({ isDragging: false });
    follower[how]();
  };
  const on = (
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    act: (event: PointerEvent) => void,
  ): void => addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), options);

  let hasMoved = false;
  on('pointermove', (event) => {
    if (!hasMoved && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLOP) return;
    if (!hasMoved) useMode.setState({ isDragging: true });
    hasMoved = true;
    follower.move(locate(event), event.shiftKey);
  });
  on('pointerup', () => finish('end'));
  on('pointercancel', () => finish('cancel'));
  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      finish('cancel');
    },
    options,
  );
}
