import { allowedBy } from '../engine/level/levers';
import type { Dressing } from '../views/palette';
import { createGameSurface, type GameSurface, type PlayRuntime, type SurfaceStatus } from '../views/play';
import { admit } from './admit';
import type { Validator } from './conform';
import { createDeathPrompt, createWinScreen } from './endings';
import { createFooter } from './footer';
import { createHeader } from './header';
import { nameOf } from './heading';
import { createHintButton } from './hints';
import type { MechanicWords } from './hints/topics';
import { mainOf, openRoot, type Mount } from './mount';
import { watchOutcomes, type LevelOutcome } from './outcomes';
import { createPageRuntime } from './page-runtime';
import { showRefusal } from './refusal';
import type { Origin } from './remix';
import { createSendButton } from './run';
import { strings } from './strings';
import { createToolbar } from './toolbar';

export interface PageOptions extends Origin, Mount {
  offers3d: boolean;
  /** Called for a level that has a theme, which is playable meanwhile. */
  dress(theme: string, signal: AbortSignal): Promise<Dressing | undefined>;
  /** These three know only the built-in mechanics, if left out. */
  runtime?: PlayRuntime;
  validate?: Validator;
  mechanics?: readonly MechanicWords[];
  onOutcome?(outcome: LevelOutcome): void;
  /** Stops the game. What it showed stays until it is replaced. */
  signal?: AbortSignal;
}

/** Fills the page, or `into`, with a level to play, or with why it cannot be. */
export function showLevel(value: unknown, options: PageOptions): GameSurface | undefined {
  const {
    studioUrl,
    offers3d,
    dress,
    runtime = createPageRuntime(),
    signal = new AbortController().signal,
  } = options;
  const admitted = admit(value, options.validate);
  if ('refusal' in admitted)
    return void admitted.refusal.then((why) => signal.aborted || showRefusal(why, studioUrl, options));
  const { level } = admitted;
  const allowed = allowedBy(level);

  const root = openRoot(options, nameOf(level, options.language));
  const stage = root.appendChild(mainOf(options, 'stage'));
  const keys = options.into && root;
  const surface = createGameSurface(stage, runtime, { audience: 'player', keys });
  const hints = createHintButton({ level, surface, signal, mechanics: options.mechanics }, keys);
  const header = createHeader(level, surface, offers3d, hints, options);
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
  if (options.onOutcome) surface.subscribe(watchOutcomes(options.onOutcome));
  options.onShown?.({ document: level, surface });
  void surface.open(level);
  signal.addEventListener('abort', surface.dispose);
  if (level.theme)
    dress(level.theme, signal).then(surface.setDressing, (failure: Error) => {
      if (!signal.aborted) console.warn(strings.undressed(failure.message));
    });
  return surface;
}
