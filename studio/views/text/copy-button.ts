import { createButton } from './button';
import { STRINGS } from './strings';

const CONFIRM_MS = 1600;

/** Where the clipboard is shut, as in some frames, it selects `source` for a copy by hand. */
export function createCopyButton(read: () => string, source: HTMLElement): HTMLButtonElement {
  const button = createButton({ 'aria-live': 'polite' }, () => void copy());
  let timer: ReturnType<typeof setTimeout> | undefined;
  const label = (textContent = STRINGS.copy, title = STRINGS.copyHint): void =>
    void Object.assign(button, { textContent, title });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(read());
      label(STRINGS.copied);
    } catch {
      getSelection()?.selectAllChildren(source);
      label(STRINGS.copyByHand, STRINGS.copyByHandHint);
    }
    clearTimeout(timer);
    timer = setTimeout(() => label(), CONFIRM_MS);
  }

  label();
  return button;
}
