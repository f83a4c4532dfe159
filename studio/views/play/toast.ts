import { element } from './element';

const SHOWN_MS_PER_CHARACTER = 70;

/** A line that shows for as long as it takes to read, and is spoken by screen readers. */
export function createToast(): { element: HTMLElement; tell(message: string): void } {
  const toast = element('div', { class: 'pp-toast', 'aria-live': 'polite' });
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    element: toast,
    tell(message) {
      toast.replaceChildren(element('span', {}, message));
      clearTimeout(timer);
      timer = setTimeout(() => toast.replaceChildren(), message.length * SHOWN_MS_PER_CHARACTER);
    },
  };
}
