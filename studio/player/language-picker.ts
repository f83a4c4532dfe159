import { writePreference } from '../hosts/browser/preferences';
import { language, LANGUAGES, reloadIn } from '../views/language';
import { element } from '../views/play/element';
import { strings } from './strings';

/** Shows the language's code. The list is the browser's own, laid unseen over it. */
export function languagePicker(): HTMLElement {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    element('option', { value: code, lang: code }, name),
  );
  const list = element('select', { 'aria-label': strings.language }, ...options);
  list.value = language;
  list.onchange = () => {
    writePreference('language', list.value);
    reloadIn(list.value);
  };
  // Its arrows and letters are not the game's.
  list.onkeydown = (event) => event.stopPropagation();
  return element('span', { class: 'button square language' }, language.toUpperCase(), list);
}
