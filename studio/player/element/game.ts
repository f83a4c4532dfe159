// All of the element that has words. It is bundled once for each language.
import { pastLimit } from '../../engine/document/limits';
import { language as spoken, said } from '../../views/language';
import { nameOf } from '../heading';
import { playLink, withPart, type Visit } from '../linked';
import type { Shown } from '../mount';
import { watchOutcomes } from '../outcomes';
import { readLink } from '../read-link';
import { showRefusal } from '../refusal';
import { strings as playerStrings } from '../strings';
import type { Contents } from './fetch-document';
import { playWhileFocused } from './pause';
import type { PlayRequest } from './request';
import { strings } from './strings';

const PLAY_PAGE = /\/play\/(index\.html)?$/;

function relay(shown: Shown, { into, language, tell }: PlayRequest): void {
  const { kind, id } = shown.document;
  tell({ type: 'ready', kind, id, name: nameOf(shown.document, language) });
  if ('table' in shown)
    for (const type of ['movePlayed', 'positionChanged', 'gameOver'] as const) shown.table.on(type, tell);
  else {
    shown.surface.subscribe(watchOutcomes(tell));
    playWhileFocused(shown.surface, into);
  }
}

/** The page is someone else's: its scrolling stays its own, and a link leaves it where it is. */
function keepToItself(into: HTMLElement): void {
  const onWheel = (event: Event): unknown => into.matches(':focus-within') || event.stopPropagation();
  into.addEventListener('wheel', onWheel, { capture: true, passive: true });
  into.addEventListener('click', ({ target }) =>
    (target as Element).closest('a')?.setAttribute('target', '_blank'),
  );
}

/** A copy, so that the page may go on changing its own. Undefined if it is not JSON. */
function contentsOf(document: object): Contents | undefined {
  try {
    const value: unknown = JSON.parse(JSON.stringify(document));
    const finding = pastLimit(value);
    return finding ? { finding } : { value, library: [] };
  } catch {
    return undefined;
  }
}

export async function play(request: PlayRequest): Promise<void> {
  const { src, into, language, signal, tell } = request;
  const visit: Visit = {
    ...{ into, language, signal, studioUrl: undefined, waitsForFocus: true },
    onShown: (shown) => relay(shown, request),
    onRefused: ({ title, cause, fix }) => tell({ type: 'failed', title, cause: said(cause), fix: said(fix) }),
  };
  const refuse = (why: { cause: string; fix: string }, title = strings.unopened): void =>
    showRefusal({ ...why, title }, undefined, visit);
  const open = (link: Contents, title?: string): void => {
    if (signal.aborted) return;
    if ('finding' in link) refuse(link.finding, title);
    else playLink(link, visit);
  };
  into.lang = spoken;
  keepToItself(into);

  if (request.document) {
    const contents = contentsOf(request.document);
    return contents ? open(contents) : refuse({ cause: strings.notData, fix: strings.giveData });
  }
  const base = /^about:/.test(document.baseURI) ? undefined : document.baseURI;
  const address = URL.canParse(src, base) ? new URL(src, base) : undefined;
  const isPlayPage = !!address && PLAY_PAGE.test(address.pathname);
  if (isPlayPage && /^https?:$/.test(address.protocol)) visit.studioUrl = new URL('..', address).href;
  if (src.includes('#pp') || (isPlayPage && address.hash))
    return open(await readLink(src), playerStrings.unreadable);
  if (!address) return refuse({ cause: strings.notAnAddress, fix: strings.checkAddress });
  if (!isPlayPage)
    return withPart(
      () => import('./fetch-document'),
      visit,
      async (part) => open(await part.fetchDocument(address, signal)),
    );
  const code = address.searchParams.get('p');
  if (code === null) return refuse(playerStrings.missing, playerStrings.missing.title);
  withPart(
    () => import('../endless'),
    visit,
    (part) => part.openEndless(code, visit),
  );
}
