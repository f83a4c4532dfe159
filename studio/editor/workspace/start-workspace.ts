import { draftStorage } from '../../hosts/browser/drafts';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { notify } from '../notices/notices';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { strings } from '../strings';
import { findDocument, offerRestore } from './documents';
import { examples } from './examples';
import { keepDrafts, type DraftKeeper } from './keep-drafts';
import { identify } from './naming';
import { openLink } from './open-link';

/** A tab reloads into its own document, and a new tab opens the last one used. */
const OPEN_DOCUMENT_AREAS = ['sessionStorage', 'localStorage'] as const;

function reopenLastDocument(): void {
  const remembered = OPEN_DOCUMENT_AREAS.map((area) => readPreference('open', area));
  useStudio.subscribe(({ openKey }, before) => {
    if (openKey !== before.openKey)
      OPEN_DOCUMENT_AREAS.forEach((area) => writePreference('open', openKey, area));
  });
  useStudio.getState().open(remembered.find((key) => key && findDocument(key)) ?? examples[0].key);
}

function startSaving(): DraftKeeper {
  const keeper = keepDrafts(useStudio, draftStorage(), {
    onChange: () => useShell.setState({ isSaving: true }),
    onSync: (unsaved) => useShell.setState({ isSaving: false, unsaved }),
    onFork: ({ text }) => notify({ message: strings.notices.forked(identify(text).name), isError: true }),
    onDeletedElsewhere: (draft) =>
      offerRestore(draft, strings.notices.deletedElsewhere(identify(draft.text).name)),
  });
  for (const event of ['storage', 'pageshow', 'pagehide', 'visibilitychange'])
    addEventListener(event, keeper.sync);
  addEventListener('beforeunload', (event) => keeper.sync() || event.preventDefault());
  return keeper;
}

function followLinks(keeper: DraftKeeper): void {
  function takeLink(): void {
    if (location.hash.length <= 1) return;
    const isOpened = openLink(location.href);
    // Until the draft is stored, the address is its only copy.
    if (!isOpened || keeper.sync()) history.replaceState(null, '', location.pathname + location.search);
  }
  addEventListener('hashchange', takeLink);
  takeLink();
}

export function startWorkspace(): void {
  useStudio.setState({ documents: examples });
  const keeper = startSaving();
  reopenLastDocument();
  followLinks(keeper);
}
