import { allWords, said } from '../views/language';
import { element } from '../views/play/element';
import { icon } from '../views/play/icons';
import { strings } from './strings';

export interface Refusal {
  title: string;
  cause: string;
  fix: string;
}

export function showRefusal({ title, cause, fix }: Refusal, studioUrl: string | undefined): void {
  const reasons = [cause, fix].map((english) => {
    const paragraph = element('p', {}, said(english));
    void allWords()?.then(() => (paragraph.textContent = said(english)));
    return paragraph;
  });
  document.title = `${title} · ${strings.product}`;
  document.body.replaceChildren(
    element(
      'main',
      { class: 'refusal' },
      element('div', { class: 'badge' }, icon('brokenLink')),
      element('h1', {}, title),
      ...reasons,
      !!studioUrl && element('a', { class: 'button', href: studioUrl }, strings.openStudio),
    ),
  );
}
