// Writes a player's progress into the places that a page keeps for it. The words are the page's.
import { BLANK } from '../../publish/site/carried';
import type { Progress } from '../pack/progress';
import type { EndlessRun } from './endless-record';

export const all = (selector: string, within: ParentNode = document): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

export const jsonIn = <Value>(id: string): Value | undefined =>
  JSON.parse(document.getElementById(id)?.textContent ?? 'null') ?? undefined;

/** Fills the sentence in `data-NAME`, or hides it if there is no value. */
function fillIn(within: ParentNode, name: string, value: number | undefined, digits = 0): void {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const text = value?.toLocaleString(document.documentElement.lang, options);
  for (const part of all(`[data-${name}]`, within)) {
    part.hidden = !text;
    part.textContent = text ? part.dataset[name]!.replace(BLANK, text) : '';
  }
}

/** A button says what its `data-again` does, once there is something to go on from. */
function relabel(button: HTMLElement, hasBegun: boolean): void {
  const label = button.lastElementChild!;
  button.dataset.first ??= label.textContent;
  label.textContent = button.dataset[hasBegun ? 'again' : 'first']!;
}

export function showProgress(progress: Progress, endless: EndlessRun | undefined): void {
  const wins = progress.wins();
  for (const game of all('[data-game]')) {
    const win = wins.get(game.dataset.game!);
    for (const mark of all('[data-done]', game)) mark.hidden = !win;
    fillIn(game, 'best', win?.seconds, 2);
    for (const button of all('[data-again]', game)) relabel(button, !!win);
  }
  for (const shelf of all('.shelf')) fillIn(shelf, 'tally', all('[data-done]:not([hidden])', shelf).length);

  const order = jsonIn<string[]>('playproof-order');
  if (order) {
    const [hero] = all('.hero');
    const left = order.filter((key) => !wins.has(key));
    const done = order.length - left.length;
    fillIn(hero, 'tally', done);
    hero.querySelector('progress')!.value = done;
    const resume = hero.querySelector<HTMLAnchorElement>('[data-again]')!;
    resume.href = `${left[0] ?? order[0]}.html#play`;
    relabel(resume, done > 0 && left.length > 0);
  }

  fillIn(document, 'deepest', endless?.deepest || undefined);
  for (const button of all('[data-new-run]')) {
    button.hidden = (endless?.tier ?? 1) === 1;
    relabel(all('[data-again]')[0], !button.hidden);
  }
  for (const button of all('[data-forget]')) button.hidden = wins.size === 0 && !endless?.deepest;
  for (const note of all('[data-unsaved]')) note.hidden = progress.isKept;
}
