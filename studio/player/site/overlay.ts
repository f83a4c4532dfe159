// The game, over its page. It is open while the address ends in #play, so Back closes it and a link opens it.
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { CarriedGame } from '../../publish/site/carried';
import { element } from '../../views/play/element';
import { icon, strokedIcon } from '../../views/play/icons';
import type { Mount } from '../mount';
import type { Entry, Sitting } from '../pack/game';
import { all } from './marks';
import { fetchPart, fetchParts } from './parts';
import { PLAY, type Rounds } from './round';

const CROSS = 'M6 6l12 12M18 6L6 18';
/** The parts of a board that do something of their own on Escape, but leave the key to the browser. */
const TAKES_ESCAPE = '.pt-menu[open], .pt-typed, .pt-stack';

export function mountOverlay(
  dialog: HTMLDialogElement,
  { scripts, studioUrl, addresses }: CarriedGame,
  rounds: Rounds,
  onProgress: () => void,
): void {
  const words = dialog.dataset as Record<string, string>;
  const [[page], [playButton]] = [all('.site'), all('[data-play]')];
  let playing: AbortController | undefined;

  function closeButton(): HTMLElement {
    const attributes = {
      type: 'button',
      class: 'button square',
      'aria-label': words.close,
      title: words.close,
    };
    return Object.assign(element('button', attributes, strokedIcon(CROSS)), {
      onclick: () => dialog.close(),
    });
  }

  function tell(message: string, role: 'status' | 'alert'): void {
    const close = closeButton();
    dialog.replaceChildren(element('div', { class: 'site-notice' }, close, element('p', { role }, message)));
    close.focus();
  }

  /** It takes this round's place in the history, so that one Back always leaves the game. */
  function nextLink(address: string | undefined): HTMLElement {
    const attributes = { class: 'button primary next', href: address ?? words.catalogue };
    const link = element('a', attributes, address ? words.next : words.all, icon('right'));
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (link.pathname !== location.pathname) return location.replace(link.href);
      history.replaceState(history.state, '', link.href);
      void start();
    };
    return link;
  }

  async function start(): Promise<void> {
    playing?.abort();
    const { signal } = (playing = new AbortController());
    tell(words.loading, 'status');
    const parts = await fetchParts(scripts).catch(() => undefined);
    if (signal.aborted) return;
    if (!parts) return tell(words.failed, 'alert');
    const round = rounds.current(parts);
    if ('cause' in round) return tell(`${round.cause} ${round.fix}`, 'alert');
    const look = round.look ? await fetchPart(round.look).catch(() => undefined) : {};
    if (signal.aborted) return;
    if (!look) return tell(words.failed, 'alert');
    const origin = { studioUrl, addresses, library: round.library };
    const used = pluginsUsedBy(round.document);
    const modules = parts.modules?.filter(({ name }) => used.includes(name)) ?? [];
    const entry: Entry = { address: '', document: round.document, modules, look, origin };
    const sitting: Sitting & Mount = {
      ...{ into: dialog, signal, language: document.documentElement.lang },
      ...{ back: closeButton(), next: nextLink(round.next) },
      onWin(seconds) {
        round.onWin(seconds);
        onProgress();
      },
    };
    parts.game.play(entry, sitting);
  }

  function followAddress(): void {
    if (location.hash !== PLAY) return dialog.close();
    if (dialog.open) return;
    dialog.showModal();
    page.inert = true;
    void start();
  }

  function open(isAfresh: boolean): void {
    history.pushState({ isOverPage: true }, '', rounds.address(isAfresh));
    followAddress();
  }

  dialog.addEventListener('close', () => {
    if (dialog.open) return;
    page.inert = false;
    playing?.abort();
    dialog.replaceChildren();
    onProgress();
    playButton.focus();
    if (location.hash !== PLAY) return;
    if (history.state?.isOverPage) history.back();
    else history.replaceState(null, '', location.pathname);
  });
  dialog.addEventListener(
    'keydown',
    (event) =>
      event.key === 'Escape' && (event.target as Element).closest(TAKES_ESCAPE) && event.preventDefault(),
    true,
  );
  for (const opener of all('[data-play], [data-poster], [data-new-run]'))
    opener.onclick = (event) => {
      event.preventDefault();
      open('newRun' in opener.dataset);
    };
  addEventListener('popstate', followAddress);
  followAddress();
}
