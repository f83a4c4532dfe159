import type { LevelDocument } from '../../engine/level/document';
import { withAllWords } from '../../views/language';
import type { GameSurface } from '../../views/play';
import { element } from '../../views/play/element';
import type { Origin } from '../remix';
import { strings } from '../strings';

/** Nothing where there is no studio to send a run to. The rest is fetched when it is pressed. */
export function createSendButton(
  level: LevelDocument,
  surface: GameSurface,
  origin: Origin,
): HTMLElement | undefined {
  if (!origin.studioUrl) return undefined;
  const button = element('button', { type: 'button', class: 'button send' }, strings.sendRun);
  button.onclick = () =>
    withAllWords(() => import('./dialog')).then(
      ({ offerRun }) => offerRun(level, surface, origin),
      () => surface.tell(strings.notFetched.fix),
    );
  return button;
}
