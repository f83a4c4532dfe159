import { element } from '../../views/play/element';
import type { Advice } from './advice';
import type { Effort } from './rungs';
import { hintStrings } from './strings';
import type { Topic } from './topics';

export interface PanelContents {
  earned: number;
  /** To the next rung. */
  left: Effort | undefined;
  topics: Topic[];
  advice(): Advice[];
  hasLevers: boolean;
}

const list = (name: string, items: HTMLElement[][]): HTMLElement =>
  element('ul', { class: name }, ...items.map((parts) => element('li', { dir: 'auto' }, ...parts)));

const pair = (strong: string, plain: string): HTMLElement[] => [
  element('strong', {}, strong),
  element('span', {}, plain),
];

function bodyOf(rung: number, { earned, left, topics, advice, hasLevers }: PanelContents): HTMLElement[] {
  if (rung >= earned)
    return [
      element('p', {}, rung === earned && left ? hintStrings.opensAfter(left) : hintStrings.opensLater),
    ];
  if (rung === 0)
    return [
      list(
        'names',
        topics.map(({ title }) => [element('span', {}, title)]),
      ),
    ];
  if (rung === 1)
    return [
      list(
        'meanings',
        topics.map(({ title, hint }) => pair(title, hint)),
      ),
    ];
  const gestures = list(
    'gestures',
    advice().map(({ action, why }) => pair(action, why)),
  );
  return hasLevers ? [gestures, element('p', {}, hintStrings.follows)] : [gestures];
}

/** A modal dialog, which removes itself when it is closed. */
export function showPanel(contents: PanelContents, root: HTMLElement): HTMLDialogElement {
  const rungs = hintStrings.headings.map((heading, rung) =>
    element(
      'li',
      rung < contents.earned ? {} : { class: 'locked' },
      element('h3', {}, heading),
      ...bodyOf(rung, contents),
    ),
  );
  // It takes the focus, so that the arrows scroll it, and a last jump on Space does not close it unread.
  const ladder = element('ol', { tabindex: '0', autofocus: '', 'aria-label': hintStrings.title }, ...rungs);
  const close = element('button', { type: 'button', class: 'button primary' }, hintStrings.close);
  const dialog = element(
    'dialog',
    { class: 'hint-panel', 'aria-label': hintStrings.title },
    element('div', {}, element('h2', {}, hintStrings.title), element('p', {}, hintStrings.paused)),
    ladder,
    element('div', {}, close),
  );
  // Its children fill it, so a click on the dialog itself is on the backdrop.
  dialog.addEventListener('click', ({ target }) => (target === dialog || target === close) && dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  root.append(dialog);
  dialog.showModal();
  rungs[contents.earned - 1]?.scrollIntoView({ block: 'nearest' });
  return dialog;
}
