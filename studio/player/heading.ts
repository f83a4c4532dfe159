import type { DocumentHeader } from '../engine/document/document-header';
import { element } from '../views/play/element';
import { languagePicker } from './language-picker';
import { localise } from './localise';
import { strings } from './strings';

type Playable = DocumentHeader<'level' | 'board'>;

/** The language that was asked for, if any, and then the browser's: see studio/languages/boot.js. */
const wanted = [(self as { playproofChoice?: string }).playproofChoice ?? [], navigator.languages].flat();

const nameOf = ({ name, id }: Playable): string => localise(name, wanted).text || id;

export const pageTitle = (playable: Playable): string => `${nameOf(playable)} · ${strings.product}`;

/** The name, the author and the brief, with `settings` and the choice of language at their side. */
export function createHeading(playable: Playable, settings: HTMLElement): HTMLElement {
  const { language } = localise(playable.name, wanted);
  settings.append(languagePicker());
  const brief = localise(playable.brief, wanted);
  return element(
    'header',
    {},
    element(
      'div',
      { class: 'title' },
      element('h1', { lang: language, dir: 'auto', title: nameOf(playable) }, nameOf(playable)),
      !!playable.author && element('span', { class: 'author' }, strings.by(playable.author)),
    ),
    settings,
    !!brief.text && element('p', { class: 'brief', lang: brief.language, dir: 'auto' }, brief.text),
  );
}
