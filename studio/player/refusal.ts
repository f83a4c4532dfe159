import { allWords, said } from '../views/language';
import { element } from '../views/play/element';
import { icon } from '../views/play/icons';
import { mainOf, openRoot, titleOf, type Mount } from './mount';
import { strings } from './strings';

export interface Refusal {
  title: string;
  cause: string;
  fix: string;
}

export function showRefusal(
  { title, cause, fix }: Refusal,
  studioUrl: string | undefined,
  mount: Mount = {},
): void {
  const reasons = [cause, fix].map((english) => {
    const paragraph = element('p', {}, said(english));
    void allWords()?.then(() => (paragraph.textContent = said(english)));
    return paragraph;
  });
  mount.onRefused?.({ title, cause, fix });
  openRoot(mount, title).append(
    mainOf(
      mount,
      'refusal',
      element('div', { class: 'badge' }, icon('brokenLink')),
      titleOf(mount, title),
      ...reasons,
      !!studioUrl && !mount.into && element('a', { class: 'button', href: studioUrl }, strings.openStudio),
      mount.back,
    ),
  );
}
