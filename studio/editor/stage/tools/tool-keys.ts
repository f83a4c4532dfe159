import { useStage } from '../stage-store';
import { applyToSelection } from './actions';
import { arm, useTools } from './tool-store';
import type { Tool } from './tools';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A digit goes by its place, as AZERTY needs Shift for one. A letter goes by itself, unless it is not Latin. */
export function toolForKey(tools: readonly Tool[], press: KeyPress): Tool | undefined {
  const { key, code } = press;
  if (press.ctrlKey || press.metaKey || press.altKey || press.shiftKey) return undefined;
  const isNonLatin = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}])+$/u.test(key);
  const name = isNonLatin || code.startsWith('Digit') ? code.replace(/^(Key|Digit)/, '') : key.toUpperCase();
  return tools.find(({ shortcut }) => shortcut === name);
}

/** The keys work on the stage, and while nothing has the focus. Returns a way to stop listening. */
export function listenForToolKeys(tools: readonly Tool[]): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    const { status, dragging } = useStage.getState();
    const target = event.target as Element;
    const isOnStage = target === document.body || target.closest('.stage') !== null;
    if (!isOnStage || dragging || status?.mode !== 'stopped' || target.matches('input, textarea')) return;
    const { armed } = useTools.getState();
    const tool = toolForKey(tools, event);
    const isBareEnter =
      event.key === 'Enter' && !event.ctrlKey && !event.metaKey && !target.closest('button');
    if (tool) arm(tool);
    else if (armed && event.key === 'Escape') arm(undefined);
    else if (armed && isBareEnter) {
      applyToSelection(armed);
      if (!event.shiftKey) arm(undefined);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('keydown', onKeyDown, { capture: true });
  return () => removeEventListener('keydown', onKeyDown, { capture: true });
}
