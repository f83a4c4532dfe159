// The page that plays a link.
import { decodeLink } from '../engine/document/link';
import { showLevel, type PageOptions } from './page';
import { showRefusal } from './refusal';
import { strings } from './strings';

const studioUrl = new URL('..', location.href).href;
let takeDown: (() => void) | undefined;

function openLink(): void {
  takeDown?.();
  takeDown = undefined;
  if (!location.hash) return showRefusal(strings.missing, studioUrl);
  const decoded = decodeLink(location.hash);
  if ('finding' in decoded) return showRefusal({ ...decoded.finding, title: strings.unreadable }, studioUrl);
  const { value, library } = decoded;
  const dress: PageOptions['dress'] = async (theme, signal) =>
    (await import('./dress')).paintDressing(theme, library, signal);
  takeDown = showLevel(value, { studioUrl, offers3d: true, library, dress });
}

addEventListener('hashchange', openLink);
openLink();
