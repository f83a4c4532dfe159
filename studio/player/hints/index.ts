// The button and the clock: the only part of the hints that is in the player's first download.
import { withAllWords } from '../../views/language';
import { readPreference } from '../../hosts/browser/preferences';
import { element } from '../../views/play/element';
import { strokedIcon } from '../../views/play/icons';
import type { Part } from '../part';
import { strings } from '../strings';
import type { Coach, Lesson } from './coach';

const BULB = 'M9 17v-2a6 6 0 1 1 6 0v2zM10 20h4';
/** Just short of the lowest thresholds. */
const FETCH_AT_SECONDS = 40;
const FETCH_AT_DEATHS = 4;

/** `H` is heard in `keys`. */
export function createHintButton(lesson: Lesson, keys: GlobalEventHandlers = window): Part {
  const { surface, signal } = lesson;
  const attributes = { class: 'button square', 'aria-label': strings.hints, title: `${strings.hints} (H)` };
  const button = element('button', attributes, strokedIcon(BULB));
  let seconds = 0;
  let coach: Coach | undefined;
  let fetching: Promise<unknown> | undefined;

  const wake = (): Promise<unknown> =>
    (fetching ??= withAllWords(() => import('./coach')).then(
      ({ startCoach }) => (coach = startCoach(lesson, button)).review(seconds),
      () => 0,
    ));
  const toggle = (): unknown => wake().then(() => (coach ? coach.toggle() : surface.tell(strings.noHints)));

  const clock = setInterval(() => {
    const { suspended, outcome } = surface.status;
    if (!document.hidden && !suspended && outcome !== 'won') seconds++;
    if (seconds > FETCH_AT_SECONDS) wake();
    coach?.review(seconds);
  }, 1000);
  signal.addEventListener('abort', () => clearInterval(clock));
  button.addEventListener('click', toggle);
  keys.addEventListener(
    'keydown',
    ({ key, repeat, ctrlKey, metaKey, altKey }) =>
      /^h$/i.test(key) && !(repeat || ctrlKey || metaKey || altKey) && toggle(),
    { signal },
  );
  if (readPreference('hints')) wake();
  return {
    element: button,
    update({ deaths }) {
      if (deaths >= FETCH_AT_DEATHS) wake();
      coach?.review(seconds);
    },
  };
}
