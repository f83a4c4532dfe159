// The page that plays a link.
import { kindOf } from '../engine/document/header';
import { decodeLink } from '../engine/document/link';
import { projectorViewOf } from '../views/table/projector/address';
import { showLevel, type PageOptions } from './page';
import { showRefusal } from './refusal';
import { strings } from './strings';

const studioUrl = new URL('..', location.href).href;
let takeDown: (() => void) | undefined;

/** Nothing of a board is fetched for a level. */
function withBoards(show: (boards: typeof import('./board'), signal: AbortSignal) => unknown): void {
  const shown = new AbortController();
  takeDown = () => shown.abort();
  import('./board').then(
    (boards) => shown.signal.aborted || show(boards, shown.signal),
    () => shown.signal.aborted || showRefusal(strings.notFetched, studioUrl),
  );
}

function openLink(): void {
  takeDown?.();
  takeDown = undefined;
  const projected = projectorViewOf(location.search);
  if (projected) return withBoards((boards, signal) => boards.showProjector(projected, signal));
  if (!location.hash) return showRefusal(strings.missing, studioUrl);
  const decoded = decodeLink(location.hash);
  if ('finding' in decoded) return showRefusal({ ...decoded.finding, title: strings.unreadable }, studioUrl);
  const { value, library } = decoded;
  if (kindOf(value) === 'board')
    return withBoards((boards, signal) => boards.showLinkedBoard(value, library, studioUrl, signal));
  const dress: PageOptions['dress'] = async (theme, signal) =>
    (await import('./dress')).paintDressing(theme, library, signal);
  takeDown = showLevel(value, { studioUrl, offers3d: true, library, dress });
}

addEventListener('hashchange', openLink);
openLink();
