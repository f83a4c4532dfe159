import { messageOf } from '../../engine/wording';
import { draftStorage } from '../../hosts/browser/drafts';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { notify } from '../notices/notices';
import { keepPluginsIn } from '../plugins/actions';
import { usePlugins } from '../plugins/plugin-store';
import { browserPlugins } from '../plugins/storage';
import { useShell } from '../shell/shell-state';
import { openDocumentOf, useStudio, type StudioDocument } from '../store';
import { builtInsOf } from '../store/library';
import { strings } from '../strings';
import { fetchBoardExamplesInTime, isBoardExample, loadBoardExamples } from './board-examples';
import { builtIns } from './built-ins';
import { offerRestore } from './documents';
import { examples } from './examples';
import { servedFolder } from './home';
import { keepDrafts, type DraftKeeper } from './keep-drafts';
import { nameOf } from './naming';
import { openLink } from './open-link';

/** A tab reloads into its own document, and a new tab opens the last one used. */
const OPEN_DOCUMENT_AREAS = ['sessionStorage', 'localStorage'] as const;

const addressOf = (document: StudioDocument): string => document.builtIn ?? document.file ?? document.key;

function reopenLastDocument(remembered: readonly (string | null)[]): void {
  let written: string | undefined;
  useStudio.subscribe((state) => {
    const address = addressOf(openDocumentOf(state));
    if (address !== written) OPEN_DOCUMENT_AREAS.forEach((area) => writePreference('open', address, area));
    written = address;
  });
  const { documents, open } = useStudio.getState();
  const [last] = remembered.flatMap((address) => documents.filter((each) => addressOf(each) === address));
  open((last ?? documents.find(({ file }) => file) ?? examples[0]).key);
}

function followOpenDocument(): void {
  let before = openDocumentOf(useStudio.getState());
  useStudio.subscribe((state) => {
    const [was, now] = [before, (before = openDocumentOf(state))];
    if (now.key !== was.key || now.kind !== was.kind) useShell.setState({ listed: undefined });
    if (now.key === was.key && was.builtIn && !now.builtIn)
      notify({ message: strings.notices.copied(nameOf(now)), detail: strings.notices.copiedWhy });
  });
}

function startSaving(): DraftKeeper {
  const keeper = keepDrafts(useStudio, draftStorage(), {
    onChange: () => useShell.setState({ isSaving: true }),
    onSync: (unsaved) => useShell.setState({ isSaving: false, unsaved }),
    onFork: (draft) => notify({ message: strings.notices.forked(nameOf(draft)), isError: true }),
    onDeletedElsewhere: (draft) => offerRestore(draft, strings.notices.deletedElsewhere(nameOf(draft))),
  });
  for (const event of ['storage', 'pageshow', 'pagehide', 'visibilitychange'])
    addEventListener(event, keeper.sync);
  addEventListener('beforeunload', (event) => {
    if (!keeper.sync() || usePlugins.getState().unsaved.length > 0) event.preventDefault();
  });
  void keepPluginsIn(browserPlugins());
  return keeper;
}

function followLinks(keeper: DraftKeeper): void {
  async function takeLink(): Promise<void> {
    if (location.hash.length <= 1) return;
    const link = location.href;
    const isOpened = await openLink(link);
    if (location.href !== link) return;
    // Until the draft is stored, the address is its only copy.
    if (!isOpened || keeper.sync()) history.replaceState(null, '', location.pathname + location.search);
  }
  addEventListener('hashchange', takeLink);
  void takeLink();
}

async function takeGenerated(keeper: DraftKeeper): Promise<void> {
  const code = new URLSearchParams(location.search).get('p');
  if (code === null) return;
  const { openGenerated } = await import('../generate/add-generated');
  // Left in the address, it would open again at every reload.
  if (openGenerated(code) && !keeper.sync()) return;
  const address = new URL(location.href);
  address.searchParams.delete('p');
  history.replaceState(null, '', address);
}

export async function startWorkspace(): Promise<void> {
  useStudio.setState({ documents: [...examples, ...builtIns], library: builtInsOf(builtIns) });
  const keeper = await (servedFolder() ?? startSaving)();
  const remembered = OPEN_DOCUMENT_AREAS.map((area) => readPreference('open', area));
  // Without them, the first example opens.
  if (isBoardExample(remembered.find(Boolean))) await loadBoardExamples().catch(() => undefined);
  reopenLastDocument(remembered);
  fetchBoardExamplesInTime();
  followOpenDocument();
  await takeGenerated(keeper).catch((failure: unknown) =>
    notify({ message: strings.notices.linkFailed, detail: messageOf(failure), isError: true }),
  );
  followLinks(keeper);
}
