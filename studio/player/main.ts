// The page that plays a link.
import { decodeLink } from '../engine/document/link';
import { showLevel } from './page';
import { showRefusal } from './refusal';
import { strings } from './strings';

const studioUrl = new URL('..', location.href).href;
let takeDown: (() => void) | undefined;

function openLink(): void {
  takeDown?.();
  takeDown = undefined;
  if (!location.hash) return showRefusal(strings.missing, studioUrl);
  const decoded = decodeLink(location.hash);
  if ('finding' in decoded) showRefusal({ ...decoded.finding, title: strings.unreadable }, studioUrl);
  else takeDown = showLevel(decoded.value, { studioUrl, offers3d: true });
}

addEventListener('hashchange', openLink);
openLink();
