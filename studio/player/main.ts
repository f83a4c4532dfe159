// The page that plays a link.
import { kindOf } from '../engine/document/header';
import type { LinkContents } from '../engine/document/link';
import { pluginsUsedBy } from '../engine/plugin/uses';
import { withAllWords } from '../views/language';
import { projectorViewOf } from '../views/table/projector/address';
import { showLevel, type PageOptions } from './page';
import { readLink } from './read-link';
import { showRefusal } from './refusal';
import { strings } from './strings';

const studioUrl = new URL('..', location.href).href;
let shown: AbortController | undefined;

/** Nothing of a board is fetched for a level, and nothing of plugins for a link that needs none. */
function withPart<Part>(load: () => Promise<Part>, signal: AbortSignal, show: (part: Part) => unknown): void {
  withAllWords(load).then(
    (part) => signal.aborted || show(part),
    () => signal.aborted || showRefusal(strings.notFetched, studioUrl),
  );
}

const boards = (): Promise<typeof import('./board')> => import('./board');

function play(link: LinkContents, signal: AbortSignal, next?: HTMLElement): void {
  const { value, library, addresses } = link;
  if (kindOf(value) === 'board')
    return withPart(boards, signal, (part) => part.showLinkedBoard(link, studioUrl, signal));
  const dress: PageOptions['dress'] = async (theme) =>
    (await import('./dress')).paintDressing(theme, library, signal);
  showLevel(value, { studioUrl, offers3d: true, library, addresses, dress, signal, next });
}

async function openLink(): Promise<void> {
  shown?.abort();
  const { signal } = (shown = new AbortController());
  const projected = projectorViewOf(location.search);
  if (projected) return withPart(boards, signal, (part) => part.showProjector(projected, signal));
  const code = new URLSearchParams(location.search).get('p');
  if (!location.hash && code !== null)
    return withPart(
      () => import('./endless'),
      signal,
      (part) => part.openEndless(code, studioUrl, signal, play),
    );
  if (!location.hash) return showRefusal(strings.missing, studioUrl);
  const link = await readLink(location.hash);
  if (signal.aborted) return;
  if ('finding' in link) return showRefusal({ ...link.finding, title: strings.unreadable }, studioUrl);
  const playPlain = (): void => play(link, signal);
  if (pluginsUsedBy(link).length === 0) return playPlain();
  withPart(
    () => import('./plugins'),
    signal,
    (part) => part.openWithPlugins({ link, studioUrl, signal, playPlain }),
  );
}

addEventListener('hashchange', openLink);
void openLink();
