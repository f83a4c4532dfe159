import { writePreference } from '../hosts/browser/preferences';
import { language, LANGUAGES, reloadIn } from '../views/language';
import { element } from '../views/play/element';
import { picker } from './picker';
import { strings } from './strings';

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
  return picker('language', language.toUpperCase(), list);
}
