// Plays what a link holds, on the page or in a box.
import type { LinkContents } from '../engine/document/link';
import { isObject } from '../engine/document/pointer';
import { pluginsUsedBy } from '../engine/plugin/uses';
import { withAllWords } from '../views/language';
import type { Mount } from './mount';
import { showLevel, type PageOptions } from './page';
import { showRefusal } from './refusal';
import { strings } from './strings';

export interface Visit extends Mount {
  /** The root of a site where it can be remixed. */
  studioUrl: string | undefined;
  /** Stops the game. */
  signal: AbortSignal;
}

/** Nothing of a board is fetched for a level, and nothing of plugins for a link that needs none. */
export function withPart<Part>(load: () => Promise<Part>, visit: Visit, show: (part: Part) => unknown): void {
  withAllWords(load).then(
    (part) => visit.signal.aborted || show(part),
    () => visit.signal.aborted || showRefusal(strings.notFetched, visit.studioUrl, visit),
  );
}

export const boards = (): Promise<typeof import('./board')> => import('./board');

function playPlain(link: LinkContents, visit: Visit): void {
  const { value, library, addresses } = link;
  if (isObject(value) && value.kind === 'board')
    return withPart(boards, visit, (part) => part.showLinkedBoard(link, visit));
  const dress: PageOptions['dress'] = async (theme) =>
    (await import('./dress')).paintDressing(theme, library, visit.signal);
  showLevel(value, { ...visit, offers3d: true, library, addresses, dress });
}

export function playLink(link: LinkContents, visit: Visit): void {
  if (pluginsUsedBy(link).length === 0) return playPlain(link, visit);
  withPart(
    () => import('./plugins'),
    visit,
    (part) => part.openWithPlugins(link, visit, () => playPlain(link, visit)),
  );
}
