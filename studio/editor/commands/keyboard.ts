import { usePlugins } from '../plugins/plugin-store';
import { focusNextPanel } from '../shell/next-panel';
import { useShell } from '../shell/shell-state';
import { canRun, COMMAND_IDS, COMMANDS, isOffered, runCommand } from './commands';
import { matches } from './shortcut';

/** A field with an undo of its own: any but Monaco's, and those that mirror the document. */
const isPlainField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches(
    ':is(input:not([type=checkbox], [type=range]), textarea):not(.inputarea, [data-mirrors-document]), [data-own-undo] *',
  );

function onKeyDown(event: KeyboardEvent): void {
  // The document behind the dialog must stay the one that is being shared.
  if (useShell.getState().dialog === 'share') return;
  // The workbench has its own keys, and its own undo. No other screen shows the open document.
  if (usePlugins.getState().editing !== undefined || useShell.getState().screen) return;
  const bound = COMMAND_IDS.filter((id) => {
    const { shortcuts, yieldsToFields } = COMMANDS[id];
    return (
      shortcuts?.some((each) => matches(event, each)) &&
      isOffered(id) &&
      !COMMANDS[id].listensItself &&
      !(yieldsToFields && isPlainField(event.target))
    );
  });
  if (bound.length === 0 || event.isComposing) return;
  // Even with nothing to run, so that neither Monaco nor the browser acts on a history of its own.
  event.preventDefault();
  event.stopPropagation();
  const id = bound.find((each) => canRun(each));
  if (id && (!event.repeat || COMMANDS[id].repeats)) runCommand(id);
}

function onBareKey(event: KeyboardEvent): void {
  const isWithin = (selector: string): boolean =>
    event.target instanceof Element && !!event.target.closest(selector);
  if (event.defaultPrevented || isWithin('[role=dialog], [role=alertdialog], [role=menu]')) return;
  if (event.key === 'F6') focusNextPanel(event.shiftKey ? -1 : 1);
  else if (event.key === '?' && !isWithin('input, textarea, .monaco-editor')) runCommand('shortcuts');
  else return;
  event.preventDefault();
}

export function listenForShortcuts(): void {
  addEventListener('keydown', onBareKey, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
