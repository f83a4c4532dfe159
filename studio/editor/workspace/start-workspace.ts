import { messageOf } from '../../engine/wording';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { notify } from '../notices/notices';
import { useShell } from '../shell/shell-state';
import { FIRST_PACK } from '../storage/database';
import { openBrowserPack } from '../storage/open-browser-pack';
import { useStorage } from '../storage/storage-store';
import { openDocumentOf, useStudio, type StudioDocument } from '../store';
import { builtInsOf } from '../store/library';
import { strings } from '../strings';
import { fetchBoardExamplesInTime, isBoardExample, loadBoardExamples } from './board-examples';
import { builtIns } from './built-ins';
import { isLateExample, loadLevelExamples, showcase } from './examples';
import { servedFolder } from './home';
import type { DraftKeeper } from './keep-drafts';
import { nameOf } from './naming';
import { usePack } from './pack';

/** A tab reloads into its own document, and a new tab opens the last one used. */
const OPEN_DOCUMENT_AREAS = ['sessionStorage', 'localStorage'] as const;

/** Each pack has its own. */
function openPreference(): string {
  const { packId = FIRST_PACK } = useStorage.getState();
  return packId === FIRST_PACK ? 'open' : `open:${packId}`;
}

const addressOf = (document: StudioDocument): string => document.builtIn ?? document.file ?? document.key;

function reopenLastDocument(remembered: readonly (string | null)[]): void {
  let written: string | undefined;
  useStudio.subscribe((state) => {
    const address = addressOf(openDocumentOf(state));
    if (address !== written)
      OPEN_DOCUMENT_AREAS.forEach((area) => writePreference(openPreference(), address, area));
    written = address;
  });
  const { documents, open } = useStudio.getState();
  const [last] = remembered.flatMap((address) =>
    documents.filter((each) => addressOf(each) === address || each.key === address),
  );
  open((last ?? documents.find(({ file }) => file) ?? showcase).key);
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

/** Without its code there is no history, and the work is saved all the same. */
function keepVersionsInTime(): void {
  const [{ documents }, { text }] = [useStudio.getState(), usePack.getState()];
  function start(): void {
    stops.forEach((stop) => stop());
    import('../storage/history/keep-versions').then(
      ({ keepVersions }) => keepVersions(documents, text),
      () => undefined,
    );
  }
  const stops = [
    useStudio.subscribe((now, before) => now.documents !== before.documents && start()),
    usePack.subscribe(start),
  ];
}

const reportLinkFailure = (failure: unknown): void =>
  void notify({ message: strings.notices.linkFailed, detail: messageOf(failure), isError: true });

/** Resolves once a link in the address has begun to open, so that no other level is drawn before its own. */
function followLinks(keeper: DraftKeeper): Promise<void> {
  async function fetchAndTake(): Promise<void> {
    if (location.hash.length <= 1) return;
    const link = location.href;
    await import('./open-link').then(({ openLink }) => void takeLink(link, openLink), reportLinkFailure);
  }
  async function takeLink(link: string, openLink: (url: string) => Promise<boolean>): Promise<void> {
    const isOpened = await openLink(link);
    if (location.href !== link) return;
    // Until the draft is stored, the address is its only copy.
    if (!isOpened || keeper.sync()) history.replaceState(null, '', location.pathname + location.search);
  }
  addEventListener('hashchange', fetchAndTake);
  return fetchAndTake();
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
  useStudio.setState({ documents: [showcase, ...builtIns], library: builtInsOf(builtIns) });
  const keeper = await (servedFolder() ?? openBrowserPack)();
  keepVersionsInTime();
  // Without them the studio works all the same, and the showcase opens.
  const levelsLoaded = loadLevelExamples().catch(() => undefined);
  const remembered = OPEN_DOCUMENT_AREAS.map((area) => readPreference(openPreference(), area));
  if (isLateExample(remembered.find(Boolean))) await levelsLoaded;
  if (isBoardExample(remembered.find(Boolean))) await loadBoardExamples().catch(() => undefined);
  reopenLastDocument(remembered);
  fetchBoardExamplesInTime();
  followOpenDocument();
  await takeGenerated(keeper).catch(reportLinkFailure);
  await followLinks(keeper);
}
