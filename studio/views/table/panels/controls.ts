import type { Art } from '../../../engine/board/snapshot';
import { paintArt } from '../../board/art';
import { element, setAttribute } from '../../play/element';
import { icon, type IconName } from './icons';

type Child = Node | string | false | undefined;

export function button(
  attributes: Record<string, string>,
  act: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', class: 'pt-button', ...attributes }, ...children);
  made.addEventListener('click', act);
  return made;
}

export const iconButton = (name: IconName, label: string, act: () => void): HTMLButtonElement =>
  button({ class: 'pt-button pt-tool', 'aria-label': label, title: label }, act, icon(name));

/** Unlike `disabled`, it keeps the focus on a button that has just run out of use. */
export const setUsable = (control: HTMLElement, isUsable: boolean): void =>
  setAttribute(control, 'aria-disabled', !isUsable);

export function setHidden(target: HTMLElement, isHidden: boolean): void {
  if (target.hidden !== isHidden) target.hidden = isHidden;
}

export function checkbox(label: string, set: (isOn: boolean) => void): HTMLInputElement {
  const input = element('input', { type: 'checkbox', 'aria-label': label });
  input.addEventListener('change', () => set(input.checked));
  return input;
}

export const labelled = (input: HTMLElement): HTMLElement =>
  element('label', { class: 'pt-row' }, element('span', {}, input.ariaLabel ?? ''), input);

/** `choices` are titles by value. */
export function select(
  label: string,
  choices: Readonly<Record<string, string>>,
  chosen: string | undefined,
  choose: (value: string) => void,
): HTMLSelectElement {
  const options = Object.entries(choices).map(
    ([value, title]) => new Option(title, value, false, value === chosen),
  );
  const made = element('select', { 'aria-label': label, 'data-key': label }, ...options);
  made.addEventListener('change', () => choose(made.value));
  return made;
}

/** A sheet that opens over the board, and closes on Escape or when the focus leaves it. */
export function menu(name: IconName, label: string, ...children: Child[]): HTMLElement {
  const summary = element(
    'summary',
    { class: 'pt-button pt-tool', 'aria-label': label, title: label },
    icon(name),
  );
  const sheet = element(
    'div',
    { class: 'pt-sheet', role: 'group', 'aria-label': label, tabindex: '-1' },
    ...children,
  );
  const details = element('details', { class: 'pt-menu' }, summary, sheet);
  details.addEventListener('focusout', ({ relatedTarget }) => {
    if (!details.contains(relatedTarget as Node | null)) details.open = false;
  });
  details.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !details.open) return;
    event.stopPropagation();
    details.open = false;
    summary.focus();
  });
  return details;
}

/**
 * Gives a function that refills `holder` only when `facts` have changed, and says whether it did. The focus stays on
 * the control with the same `data-key`, or goes to `fallback`.
 */
export function redrawer(
  holder: HTMLElement,
  fallback?: () => void,
): (facts: unknown, make: () => Child[]) => boolean {
  let drawn: string | undefined;
  return (facts, make) => {
    const stamp = JSON.stringify(facts);
    if (stamp === drawn) return false;
    drawn = stamp;
    const { activeElement } = holder.getRootNode() as Document | ShadowRoot;
    const focused = holder.contains(activeElement) ? (activeElement as HTMLElement) : undefined;
    holder.replaceChildren(...make().filter((child) => child !== false && child !== undefined));
    if (!focused) return true;
    const heir = holder.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused.dataset.key ?? '')}"]`);
    if (heir) heir.focus({ preventScroll: true });
    else fallback?.();
    return true;
  };
}

/** `size` is in CSS px. */
export function picture(art: Art | undefined, size: number): HTMLCanvasElement {
  const canvas = element('canvas', { class: 'pt-art', 'aria-hidden': 'true' });
  const pixels = (canvas.width = canvas.height = Math.ceil(size * Math.max(2, devicePixelRatio)));
  // A hexagon is taller than the distance between two neighbours.
  const pitch = art?.body === 'tile' ? pixels * 0.88 : pixels * 1.08;
  if (art) paintArt(canvas.getContext('2d')!, art, pixels / 2, pixels / 2, pitch);
  return canvas;
}
