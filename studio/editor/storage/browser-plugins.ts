import type { PluginFile } from '../plugins/plugin-store';
import type { PluginStorage } from '../plugins/storage';
import { newDraftKey } from '../workspace/draft-key';
import { EMPTY_PACK } from '../workspace/pack';
import { database, FIRST_PACK, within, writing } from './database';
import { legacyPlugins } from './legacy';
import type { Newsline } from './news';

/** A pack's plugins in the database. Keys begin with the time, so they sort as they were added. */
export function browserPlugins(pack: string, tabs: Newsline, onFork: (file: string) => void): PluginStorage {
  /** Each text as this tab last read or wrote it. Any other is another tab's work, and is not written over. */
  const bases = new Map<string, string | undefined>();
  /** Those whose last write failed or is under way, of which the studio takes nothing that is read. */
  const ahead = new Map<string, object>();
  let last: PluginFile[] | undefined;
  let readAgain = (): void => undefined;

  async function stored(): Promise<PluginFile[]> {
    try {
      last = await (await database()).getAll('plugins', within(pack));
    } catch {
      // The documents meet the same failure, and show it.
    }
    // Until they can be moved, those of an earlier release are used where they are.
    const waiting = pack === FIRST_PACK ? legacyPlugins() : [];
    return [...(last ?? []), ...waiting.filter(({ key }) => !last?.some((each) => each.key === key))];
  }

  return {
    async read() {
      const plugins = await stored();
      for (const { key, text } of plugins) if (!ahead.has(key)) bases.set(key, text);
      return plugins;
    },

    async write(key, plugin) {
      const turn = {};
      ahead.set(key, turn);
      const theirs = await writing(['packs', 'plugins'], async (transaction) => {
        const [packs, plugins] = [transaction.objectStore('packs'), transaction.objectStore('plugins')];
        if (plugin && !(await packs.get(pack)))
          await packs.put({ id: pack, text: EMPTY_PACK, created: Date.now() });
        const held = await plugins.get([pack, key]);
        const isTheirs = held && held.text !== bases.get(key) && held.text !== plugin?.text;
        if (isTheirs) await plugins.put({ ...held, key: `${key}-${newDraftKey()}`, isOn: false });
        await (plugin ? plugins.put({ ...plugin, pack }) : plugins.delete([pack, key]));
        // Before the next write of it begins.
        transaction.addEventListener('complete', () => bases.set(key, plugin?.text));
        return isTheirs ? held : undefined;
      });
      if (ahead.get(key) === turn) ahead.delete(key);
      tabs.tell({ pack, isOfPlugins: true });
      if (!theirs) return;
      onFork(theirs.file);
      setTimeout(readAgain);
    },

    watch(onChange) {
      readAgain = onChange;
      return tabs.hear((news) => news.pack === pack && news.isOfPlugins && onChange());
    },
  };
}
