import { encodeLink, refuseLink } from '../engine/document/link';
import type { LevelDocument } from '../engine/level/document';
import { allowedBy } from '../engine/level/levers';
import { createGameSurface, type SurfaceStatus } from '../views/play';
import { element } from '../views/play/element';
import { admit } from './admit';
import { createDeathPrompt, createWinScreen } from './endings';
import { createFooter } from './footer';
import { createHeader, levelName } from './header';
import { createPageRuntime } from './page-runtime';
import { showRefusal } from './refusal';
import { strings } from './strings';
import { createToolbar } from './toolbar';
import './player.css';

export interface PageOptions {
  /** The root of a site where the level can be remixed. */
  studioUrl: string | undefined;
  offers3d: boolean;
}

function remixLink(level: LevelDocument, studioUrl: string | undefined): string | undefined {
  const remix = { ...level, remixedFrom: level.id };
  return studioUrl && !refuseLink(remix) ? encodeLink(remix, studioUrl, 'edit') : undefined;
}

/** Fills the page with a level to play, or with why it cannot be. Returns what takes it down again. */
export function showLevel(value: unknown, { studioUrl, offers3d }: PageOptions): (() => void) | undefined {
  const admitted = admit(value);
  if ('refusal' in admitted) return void showRefusal(admitted.refusal, studioUrl);
  const { level } = admitted;
  const allowed = allowedBy(level);

  const stage = element('main', { class: 'stage' });
  document.title = `${levelName(level)} · ${strings.product}`;
  document.body.replaceChildren(stage);
  const surface = createGameSurface(stage, createPageRuntime(), { audience: 'player' });
  const header = createHeader(level, surface, offers3d);
  const toolbar = createToolbar(surface, allowed);
  const death = createDeathPrompt(surface);
  const win = createWinScreen(surface, () => remixLink(level, studioUrl));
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
  return () => surface.dispose();
}
