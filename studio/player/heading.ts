import type { DocumentHeader } from '../engine/document/document-header';
import { localise } from '../views/localise';
import { element } from '../views/play/element';
import { languagePicker } from './language-picker';
import { titleOf, type Mount } from './mount';
import { strings } from './strings';

type Playable = DocumentHeader<'level' | 'board'>;

/** The language that was asked for, if any, and then the browser's: see studio/languages/boot.js. */
export const wanted = [
  (self as { playproofChoice?: string }).playproofChoice ?? [],
  navigator.languages,
].flat();

export const nameOf = ({ name, id }: Playable, language?: string): string =>
  localise(name, language ? [language] : wanted).text || id;

/** The name, the author and the brief, with `settings` and the choice of language at their side. */
export function createHeading(playable: Playable, settings: HTMLElement, mount: Mount): HTMLElement {
  const languages = mount.language ? [mount.language] : wanted;
  const name = nameOf(playable, mount.language);
  const { language } = localise(playable.name, languages);
  // It reloads the page, which is not a box's to do.
  if (!mount.into) settings.append(languagePicker());
  const brief = localise(playable.brief, languages);
  return element(
    'header',
    {},
    mount.back && element('div', { class: 'back' }, mount.back),
    element(
      'div',
      { class: 'title' },
      titleOf(mount, name, { lang: language, dir: 'auto', title: name }),
      !!playable.author && element('span', { class: 'author' }, strings.by(playable.author)),
    ),
    settings,
    !!brief.text && element('p', { class: 'brief', lang: brief.language, dir: 'auto' }, brief.text),
  );
}
