import { allowedBy } from '../engine/level/levers';
import type { Dressing } from '../views/palette';
import { createGameSurface, type SurfaceStatus } from '../views/play';
import { element } from '../views/play/element';
import { admit } from './admit';
import { createDeathPrompt, createWinScreen } from './endings';
import { createFooter } from './footer';
import { createHeader } from './header';
import { pageTitle } from './heading';
import { createPageRuntime } from './page-runtime';
import { showRefusal } from './refusal';
import { remixLink } from './remix';
import { strings } from './strings';
import { createToolbar } from './toolbar';
import './player.css';

export interface PageOptions {
  /** The root of a site where the level can be remixed. */
  studioUrl: string | undefined;
  offers3d: boolean;
  /** The themes and skins that came with the level, unchecked. */
  library: unknown[];
  /** Called for a level that has a theme, which is playable meanwhile. */
  dress(theme: string, signal: AbortSignal): Promise<Dressing | undefined>;
}

/** Fills the page with a level to play, or with why it cannot be. Returns what takes it down again. */
export function showLevel(value: unknown, options: PageOptions): (() => void) | undefined {
  const { studioUrl, offers3d, dress } = options;
  const admitted = admit(value);
  if ('refusal' in admitted) return void showRefusal(admitted.refusal, studioUrl);
  const { level } = admitted;
  const allowed = allowedBy(level);

  const stage = element('main', { class: 'stage' });
  document.title = pageTitle(level);
  document.body.replaceChildren(stage);
  const surface = createGameSurface(stage, createPageRuntime(), { audience: 'player' });
  const header = createHeader(level, surface, offers3d);
  const toolbar = createToolbar(surface, allowed);
  const death = createDeathPrompt(surface);
  const win = createWinScreen(surface, () => remixLink(level, studioUrl, options.library));
  const footer = createFooter(allowed);
  surface.tray.append(toolbar.element);
  stage.append(death.element, win.element);
  stage.before(header.element);
  stage.after(footer.element);

  const update = (status: SurfaceStatus): void =>
    [header, toolbar, death, win, footer].forEach((part) => part.update(status));
  update(surface.status);
  surface.subscribe(update);
  void surface.open(level);
  const shown = new AbortController();
  if (level.theme)
    dress(level.theme, shown.signal).then(surface.setDressing, (failure: Error) => {
      if (!shown.signal.aborted) console.warn(strings.undressed(failure.message));
    });
  return () => {
    shown.abort();
    surface.dispose();
  };
}
