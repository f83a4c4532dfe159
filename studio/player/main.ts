// The page that plays a link.
import { projectorViewOf } from '../views/table/projector/address';
import { boards, playLink, withPart } from './linked';
import { readLink } from './read-link';
import { showRefusal } from './refusal';
import { strings } from './strings';

const studioUrl = new URL('..', location.href).href;
let shown: AbortController | undefined;

async function openLink(): Promise<void> {
  shown?.abort();
  const { signal } = (shown = new AbortController());
  const visit = { studioUrl, signal };
  const projected = projectorViewOf(location.search);
  if (projected) return withPart(boards, visit, (part) => part.showProjector(projected, signal));
  const code = new URLSearchParams(location.search).get('p');
  if (!location.hash && code !== null)
    return withPart(
      () => import('./endless'),
      visit,
      (part) => part.openEndless(code, visit),
    );
  if (!location.hash) return showRefusal(strings.missing, studioUrl);
  const link = await readLink(location.hash);
  if (signal.aborted) return;
  if ('finding' in link) showRefusal({ ...link.finding, title: strings.unreadable }, studioUrl);
  else playLink(link, visit);
}

addEventListener('hashchange', openLink);
void openLink();
