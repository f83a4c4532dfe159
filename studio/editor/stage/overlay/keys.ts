import type { KeyboardEvent } from 'react';
import type { Point } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { addAfterSelection, deleteSelection, nudgeSelection, selectNeighbour } from './commands';
import type { Viewpoint } from './viewpoint';

const LARGE_NUDGE = 10;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function commandFor({ key, shiftKey, altKey }: KeyboardEvent, view: Viewpoint): (() => void) | undefined {
  const { selection, select } = useStudio.getState();
  const arrow = ARROWS[key];
  const px = shiftKey ? LARGE_NUDGE : 1;
  if (key === '+' || key === 'Insert') return () => addAfterSelection(altKey);
  if (key === 'PageDown' || key === '>') return () => selectNeighbour(1, shiftKey);
  if (key === 'PageUp' || key === '<') return () => selectNeighbour(-1, shiftKey);
  // On some layouts these two take Shift to type.
  if (key === '.' || key === ',') return () => selectNeighbour(key === '.' ? 1 : -1);
  if (!selection) return arrow && (() => selectNeighbour(1));
  if (key === 'Delete' || key === 'Backspace') return () => deleteSelection(altKey);
  if (key === 'Escape') return () => select(undefined);
  return arrow && (() => nudgeSelection(view, { x: arrow.x * px, y: arrow.y * px }, altKey));
}

export function handleKey(event: KeyboardEvent, view: Viewpoint): void {
  const command = event.ctrlKey || event.metaKey ? undefined : commandFor(event, view);
  if (!command) return;
  event.preventDefault();
  command();
}
