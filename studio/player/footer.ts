import type { Allowed } from '../engine/level/levers';
import { TICKS_PER_SECOND } from '../engine/level/physics';
import type { KeyLabels } from '../views/play';
import { element, setText } from '../views/play/element';
import type { Part } from './part';
import { strings } from './strings';

const hint = (keys: string[], meaning: string): HTMLElement =>
  element('span', {}, ...keys.map((key) => element('kbd', {}, key)), meaning);

function hints(keys: KeyLabels, allowed: Allowed): HTMLElement[] {
  return [
    hint(['←', '→', keys.left, keys.right], strings.move),
    hint([strings.space, '↑', keys.jump], strings.jump),
    ...(allowed.pickWindow
      ? [hint([keys.shorter, keys.narrower, keys.taller, keys.wider], strings.resize)]
      : []),
  ];
}

/** The run's clock, the keys that have no button, and the frame rates. */
export function createFooter(allowed: Allowed): Part {
  const clock = element('span', { class: 'clock', role: 'timer' });
  const invitation = element('span', { class: 'invitation' }, strings.moveToStart);
  const keys = element('p', { class: 'hints' });
  const rates = element('span', { class: 'rates' });
  let labels: KeyLabels | undefined;
  return {
    element: element('footer', {}, element('p', {}, clock, invitation), keys, rates),
    update({ mode, snapshot, keyLabels, fps, ups }) {
      setText(clock, strings.seconds((snapshot?.tick ?? 0) / TICKS_PER_SECOND, 1));
      invitation.toggleAttribute('hidden', mode !== 'stopped');
      setText(rates, strings.rates(fps, ups));
      if (labels !== keyLabels) keys.replaceChildren(...hints((labels = keyLabels), allowed));
    },
  };
}
