import type { DocumentHeader } from '../engine/document/document-header';
import { element } from '../views/play/element';
import { localise } from './localise';
import { strings } from './strings';

type Playable = DocumentHeader<'level' | 'board'>;

const nameOf = ({ name, id }: Playable): string => localise(name, navigator.languages).text || id;

export const pageTitle = (playable: Playable): string => `${nameOf(playable)} · ${strings.product}`;

/** The name, the author and the brief, with `settings` at their side. */
export function createHeading(playable: Playable, settings: HTMLElement): HTMLElement {
  const { language } = localise(playable.name, navigator.languages);
  const brief = localise(playable.brief, navigator.languages);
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
