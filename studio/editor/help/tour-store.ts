import { create } from 'zustand';
import { readPreference, writePreference } from '../../hosts/browser/preferences';

/** The tour's stop, from 0. It is offered until it has been taken or skipped once. */
export const useTour = create<{ at: 'offer' | number | undefined }>(() => ({
  at: readPreference('tour') === null ? 'offer' : undefined,
}));

export function moveTour(at: number | undefined): void {
  writePreference('tour', 'seen');
  useTour.setState({ at });
}
