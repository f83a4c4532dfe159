import { TICKS_PER_SECOND } from '../engine/level/physics';
import type { GameSurface } from '../views/play';
import { element, setText } from '../views/play/element';
import { icon } from '../views/play/icons';
import { controlButton } from './control-button';
import { hasFocus, rootOf } from './mount';
import { returnFocus, type Part } from './part';
import { strings } from './strings';

export function createDeathPrompt(surface: GameSurface, send?: HTMLElement): Part {
  const cause = element('h2', { role: 'alert' });
  const choices = [
    controlButton(surface, 'rewind', strings.holdToRewind),
    controlButton(surface, 'retry', strings.retry),
  ];
  const actions = element('div', { class: 'actions' }, ...choices.map((part) => part.element));
  const card = element('section', { class: 'card death', hidden: '' }, cause, actions, send);
  return {
    element: card,
    update(status) {
      const { outcome } = status;
      const alive = outcome === 'playing' || outcome === 'won';
      if (alive && !card.hidden) returnFocus(card);
      card.toggleAttribute('hidden', alive);
      setText(cause, alive ? '' : strings.deaths[outcome]);
      choices.forEach((part) => part.update(status));
    },
  };
}

/** There is no `remixLink` where there is no studio to open. It gives nothing for a level too large for a link. */
export function createWinScreen(
  surface: GameSurface,
  remixLink: (() => Promise<string | undefined>) | undefined,
  next?: HTMLElement,
  send?: HTMLElement,
): Part {
  const time = element('p', { class: 'result' });
  const deaths = element('p');
  const again = element(
    'button',
    { type: 'button', class: next ? 'button' : 'button primary' },
    icon('retry'),
    strings.playAgain,
  );
  const remix = element('a', { class: 'button' }, icon('remix'), strings.remix);
  const card = element(
    'section',
    { class: 'card win', hidden: '', tabindex: '-1', 'aria-label': strings.won },
    element('div', { class: 'badge' }, icon('flag')),
    element('h2', {}, strings.won),
    time,
    deaths,
    next,
    element('div', { class: 'actions' }, again, remix),
    send,
  );
  let earlierDeaths = 0;
  again.addEventListener('click', () => surface.restart());
  card.addEventListener(
    'keydown',
    ({ key, target }) => key === 'Enter' && target === card && (next ?? again).click(),
  );
  return {
    element: card,
    update(status) {
      const won = status.outcome === 'won';
      if (won !== card.hidden) return;
      returnFocus(card);
      card.hidden = !won;
      if (!won) return;
      setText(time, strings.seconds((status.snapshot?.tick ?? 0) / TICKS_PER_SECOND, 2));
      setText(deaths, strings.deathCount(status.deaths - earlierDeaths));
      earlierDeaths = status.deaths;
      remix.hidden = !remixLink;
      remixLink?.().then(
        (link) => (link ? (remix.href = link) : (remix.hidden = true)),
        () => (remix.hidden = true),
      );
      // The card, not its button: a last jump on Space would dismiss it unseen.
      const root = rootOf(card);
      if (root === document.body || hasFocus(root)) card.focus({ preventScroll: true });
    },
  };
}
