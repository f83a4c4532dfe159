import type { FocusEvent, ReactNode } from 'react';
import './while-playing.css';

/** The game keeps the keyboard, or an arrow would both run and nudge. */
const handBack = ({ currentTarget }: FocusEvent<HTMLElement>): void =>
  currentTarget.closest<HTMLElement>('.pp-surface')?.focus({ preventScroll: true });

/** Leaves the editing overlay to the pointer alone, and without its labels, for as long as a run goes on. */
export function WhilePlaying({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="run-editing" onFocus={handBack}>
      {children}
    </div>
  );
}
