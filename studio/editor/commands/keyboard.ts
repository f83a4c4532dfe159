import { canRun, COMMAND_IDS, COMMANDS, runCommand } from './commands';
import { matches } from './shortcut';

/** A field with an undo of its own: any but Monaco's, and those that mirror the document. */
const isPlainField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches(
    ':is(input:not([type=checkbox], [type=range]), textarea):not(.inputarea, [data-mirrors-document])',
  );

function onKeyDown(event: KeyboardEvent): void {
  const bound = COMMAND_IDS.filter((id) => {
    const { shortcuts, yieldsToFields } = COMMANDS[id];
    return shortcuts?.some((each) => matches(event, each)) && !(yieldsToFields && isPlainField(event.target));
  });
  if (bound.length === 0 || event.isComposing) return;
  // Even with nothing to run, so that neither Monaco nor the browser acts on a history of its own.
  event.preventDefault();
  event.stopPropagation();
  const id = bound.find((each) => canRun(each));
  if (id) runCommand(id);
}

export function listenForShortcuts(): void {
  addEventListener('keydown', onKeyDown, { capture: true });
}
