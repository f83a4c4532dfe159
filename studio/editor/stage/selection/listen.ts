// Select all, duplicate and the clipboard work wherever the focus is, so that a paste can follow a click on another
// document. Text fields, the JSON and dialogs keep these keys for themselves.
import { matches } from '../../commands/shortcut';
import { usePlugins } from '../../plugins/plugin-store';
import { useShell } from '../../shell/shell-state';
import { selectAll } from '../overlay/commands';
import { useStage } from '../stage-store';
import { withActions } from './commands';
import { copyOut } from './copy-out';

const HAS_OWN_KEYS =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, [contenteditable], .monaco-editor, [role=dialog], [role=alertdialog], [role=menu]';

function isOurs({ defaultPrevented }: Event): boolean {
  const { dialog, screen } = useShell.getState();
  const isCovered = dialog ?? screen ?? usePlugins.getState().editing;
  const isTaken = document.activeElement?.closest(HAS_OWN_KEYS);
  return !defaultPrevented && !isCovered && !isTaken && !useStage.getState().dragging;
}

function onCopy(event: ClipboardEvent): void {
  // Words that are marked on the page are what the user means.
  if (!isOurs(event) || !event.clipboardData || String(getSelection()) !== '') return;
  const text = copyOut(event.type === 'cut' ? 'cut' : 'copy');
  if (text === undefined) return;
  event.clipboardData.setData('text/plain', text);
  event.preventDefault();
}

function onPaste(event: ClipboardEvent): void {
  if (!isOurs(event) || !event.clipboardData) return;
  const text = event.clipboardData.getData('text/plain');
  event.preventDefault();
  withActions((can) => can.pasteText(text));
}

function onKeyDown(event: KeyboardEvent): void {
  const key = ['a', 'd'].find((each) => matches(event, { key: each }));
  if (!key || !isOurs(event)) return;
  event.preventDefault();
  if (key === 'a') selectAll();
  else withActions((can) => can.duplicate());
}

/** Returns the way to stop. */
export function listenForSelectionKeys(): () => void {
  const listening = new AbortController();
  addEventListener('copy', onCopy, { signal: listening.signal });
  addEventListener('cut', onCopy, { signal: listening.signal });
  addEventListener('paste', onPaste, { signal: listening.signal });
  addEventListener('keydown', onKeyDown, { signal: listening.signal });
  return () => listening.abort();
}
