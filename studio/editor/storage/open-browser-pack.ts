// The studio with no server: its pack is in this browser's database.
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { rescueFor } from '../folder/rescue';
import { notify } from '../notices/notices';
import { keepPluginsIn } from '../plugins/actions';
import { usePlugins } from '../plugins/plugin-store';
import { savePlugin } from '../plugins/saving';
import { useShell } from '../shell/shell-state';
import { strings as shell } from '../strings';
import { offerRestore } from '../workspace/documents';
import { folderId } from '../workspace/home';
import { keepDrafts, type DraftKeeper } from '../workspace/keep-drafts';
import { nameOf } from '../workspace/naming';
import { EMPTY_PACK, PACK_FILE, setPackText } from '../workspace/pack';
import { browserPlugins } from './browser-plugins';
import { database, FIRST_PACK } from './database';
import { legacyDrafts, withLegacy } from './legacy';
import { otherTabs } from './news';
import { useStorage } from './storage-store';
import { strings } from './strings';
import { vaultOf } from './vault';

/** A tab reloads into its own pack, and a new tab opens the last one used. */
async function choosePack(): Promise<string> {
  const wanted = readPreference('pack', 'sessionStorage') ?? readPreference('pack') ?? FIRST_PACK;
  const ids = await database().then(
    (opened) => opened.getAllKeys('packs'),
    (): string[] => [],
  );
  const isGone = wanted !== FIRST_PACK && ids.length > 0 && !ids.includes(wanted);
  const id = !isGone ? wanted : ids.includes(FIRST_PACK) ? FIRST_PACK : ids[0];
  writePreference('pack', id, 'sessionStorage');
  if (folderId() === undefined) writePreference('pack', id);
  return id;
}

let hasAsked = false;

/** Or the browser may clear the database when the disk runs low. Some ask the user, so it waits for work to keep. */
function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

export async function openBrowserPack(): Promise<DraftKeeper> {
  setPackText(EMPTY_PACK, { homeName: strings.firstPack });
  const pack = await choosePack();
  const isFirst = pack === FIRST_PACK;
  const keeper = keepDrafts(
    isFirst ? withLegacy(vaultOf(pack)) : vaultOf(pack),
    rescueFor(pack, 'draft'),
    {
      onChange: () => useShell.setState({ isSaving: true }),
      onSync(unsaved, trouble) {
        useShell.setState({ isSaving: false, unsaved });
        useStorage.setState({ trouble });
      },
      onWritten(documents) {
        otherTabs.tell({ pack, documents });
        askToPersist();
      },
      onFork: (draft) => notify({ message: shell.notices.forked(nameOf(draft)), isError: true }),
      onDeletedElsewhere: (draft) => offerRestore(draft, shell.notices.deletedElsewhere(nameOf(draft))),
      onPackConflict(text) {
        notify({ message: strings.packForked, isError: true });
        void import('./history/versions')
          .then(({ addVersions }) =>
            addVersions(pack, [{ key: PACK_FILE, kind: 'pack', text, timeMs: Date.now() }]),
          )
          .catch(() => undefined);
      },
    },
    () => (isFirst ? legacyDrafts() : []),
  );
  useStorage.setState({ packId: pack, historyId: pack, keeper });
  otherTabs.hear((news) => news.pack === pack && !news.isOfPlugins && void keeper.exchange(news.documents));
  await keeper.exchange();
  const plugins = browserPlugins(pack, otherTabs, (file) =>
    notify({ message: strings.pluginForked(file), isError: true }),
  );
  await keepPluginsIn(plugins);
  // The plugins met the same trouble.
  useStorage.subscribe(({ trouble }, before) => {
    if (trouble || !before.trouble) return;
    usePlugins.getState().unsaved.slice(0, 1).forEach(savePlugin);
    void keepPluginsIn(plugins);
  });

  addEventListener('pagehide', keeper.sync);
  // A tab that was frozen has heard no news.
  addEventListener('visibilitychange', () => void (document.hidden ? keeper.sync() : keeper.exchange()));
  addEventListener('beforeunload', (event) => {
    const isAtRisk = useShell.getState().unsaved.length + usePlugins.getState().unsaved.length > 0;
    if (!keeper.sync() || isAtRisk) event.preventDefault();
  });
  return keeper;
}
