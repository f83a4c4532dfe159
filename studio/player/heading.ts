import type { DocumentHeader } from '../engine/document/document-header';
import { element } from '../views/play/element';
import { languagePicker } from './language-picker';
import { localise } from './localise';
import { titleOf, type Mount } from './mount';
import { strings } from './strings';

type Playable = DocumentHeader<'level' | 'board'>;

/** The language that was asked for, if any, and then the browser's: see studio/languages/boot.js. */
const wanted = [(self as { playproofChoice?: string }).playproofChoice ?? [], navigator.languages].flat();

export const nameOf = ({ name, id }: Playable): string => localise(name, wanted).text || id;

/** The name, the author and the brief, with `settings` and the choice of language at their side. */
export function createHeading(playable: Playable, settings: HTMLElement, mount: Mount): HTMLElement {
  const { language } = localise(playable.name, wanted);
  // It reloads the page, which is not a box's to do.
  if (!mount.into) settings.append(languagePicker());
  const brief = localise(playable.brief, wanted);
  return element(
    'header',
    {},
    mount.back && element('div', { class: 'back' }, mount.back),
    element(
      'div',
      { class: 'title' },
      titleOf(mount, nameOf(playable), { lang: language, dir: 'auto', title: nameOf(playable) }),
      !!playable.author && element('span', { class: 'author' }, strings.by(playable.author)),
    ),
    settings,
    !!brief.text && element('p', { class: 'brief', lang: brief.language, dir: 'auto' }, brief.text),
  );
}
