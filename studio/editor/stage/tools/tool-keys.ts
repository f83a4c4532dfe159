import { useStage } from '../stage-store';
import { applyToSelection } from './actions';
import { toolForKey } from './tool-for-key';
import { arm, useTools } from './tool-store';
import type { Tool } from './tools';

/** The keys work on the stage, and while nothing has the focus. Returns a way to stop listening. */
export function listenForToolKeys(tools: readonly Tool[]): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    const { status, dragging } = useStage.getState();
    const target = event.target as Element;
    const isOnStage = target === document.body || target.closest('.stage') !== null;
    if (!isOnStage || dragging || target.matches('input, textarea')) return;
    const { armed } = useTools.getState();
    // During play the letters and Enter are the game's.
    const isStopped = status?.mode === 'stopped';
    const tool = isStopped ? toolForKey(tools, event) : undefined;
    const isBareEnter =
      event.key === 'Enter' && !event.ctrlKey && !event.metaKey && !target.closest('button');
    if (tool) arm(tool);
    else if (armed && event.key === 'Escape') arm(undefined);
    else if (armed && isStopped && isBareEnter) {
      applyToSelection(armed);
      if (!event.shiftKey) arm(undefined);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('keydown', onKeyDown, { capture: true });
  return () => removeEventListener('keydown', onKeyDown, { capture: true });
}
