import { allowedBy } from '../engine/level/levers';
import type { Dressing } from '../views/palette';
import { createGameSurface, type PlayRuntime, type SurfaceStatus } from '../views/play';
import { element } from '../views/play/element';
import { admit } from './admit';
import type { Validator } from './conform';
import { createDeathPrompt, createWinScreen } from './endings';
import { createFooter } from './footer';
import { createHeader } from './header';
import { pageTitle } from './heading';
import { createHintButton } from './hints';
import type { MechanicWords } from './hints/topics';
import { createPageRuntime } from './page-runtime';
import { showRefusal } from './refusal';
import type { Origin } from './remix';
import { createSendButton } from './run';
import { strings } from './strings';
import { createToolbar } from './toolbar';
import './player.css';

export interface PageOptions extends Origin {
  offers3d: boolean;
  /** Called for a level that has a theme, which is playable meanwhile. */
  dress(theme: string, signal: AbortSignal): Promise<Dressing | undefined>;
  /** These three know only the built-in mechanics, if left out. */
  runtime?: PlayRuntime;
  validate?: Validator;
  mechanics?: readonly MechanicWords[];
  /** Leads on from a win. */
  next?: HTMLElement;
  /** Takes the page down. */
  signal?: AbortSignal;
}

/** Fills the page with a level to play, or with why it cannot be. */
export function showLevel(value: unknown, options: PageOptions): void {
  const {
    studioUrl,
    offers3d,
    dress,
    runtime = createPageRuntime(),
    signal = new AbortController().signal,
  } = options;
  const admitted = admit(value, options.validate);
  if ('refusal' in admitted) return showRefusal(admitted.refusal, studioUrl);
  const { level } = admitted;
  const allowed = allowedBy(level);

  const stage = element('main', { class: 'stage' });
  document.title = pageTitle(level);
  document.body.replaceChildren(stage);
  const surface = createGameSurface(stage, runtime, { audience: 'player' });
  const hints = createHintButton({ level, surface, signal, mechanics: options.mechanics });
  const header = createHeader(level, surface, offers3d, hints);
  const toolbar = createToolbar(surface, allowed);
  const send = (): HTMLElement | undefined => createSendButton(level, surface, options);
  const death = createDeathPrompt(surface, send());
  const remix = async (): Promise<string | undefined> => (await import('./remix')).remixLink(level, options);
  const win = createWinScreen(surface, studioUrl ? remix : undefined, options.next, send());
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
  signal.addEventListener('abort', surface.dispose);
  if (level.theme)
    dress(level.theme, signal).then(surface.setDressing, (failure: Error) => {
      if (!signal.aborted) console.warn(strings.undressed(failure.message));
    });
}
