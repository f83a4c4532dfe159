import type { GameSurface } from '../../views/play';
import { element, setText } from '../../views/play/element';
import { strokedIcon } from '../../views/play/icons';
import { hasFocus } from '../mount';
import { strings } from './strings';

const TRIANGLE = 'M8 6v12l10-6z';

/** Out of focus, the level's time stands still, and it is deaf to a gamepad that another on the page is hearing. */
export function playWhileFocused(surface: GameSurface, box: HTMLElement): void {
  const label = element('span', {}, strings.play);
  // Only a sign: the whole box takes a click, and Tab stops on it.
  const sign = { class: 'button primary wake', 'aria-hidden': 'true' };
  surface.area.append(element('div', sign, strokedIcon(TRIANGLE), label));
  surface.suspend(!hasFocus(box));
  const onCrossing = ({ type, relatedTarget }: FocusEvent): void => {
    if (box.contains(relatedTarget as Node | null)) return;
    setText(label, surface.status.mode === 'playing' ? strings.resume : strings.play);
    surface.suspend(type === 'focusout' || !!box.querySelector('dialog[open]'));
  };
  const root = surface.area.closest<HTMLElement>('.pp-player')!;
  root.addEventListener('focusin', onCrossing);
  root.addEventListener('focusout', onCrossing);
}
