// Drafts and plugins as earlier releases kept them, one item each in localStorage.
import { draftStorage, itemStorage } from '../../hosts/browser/drafts';
import type { PluginFile } from '../plugins/plugin-store';
import { guessKind } from '../store/kind';
import { newDraftKey } from '../workspace/draft-key';
import { EMPTY_PACK } from '../workspace/pack';
import { FIRST_PACK as pack, writing } from './database';
import type { Draft, Vault } from './vault';

const PLUGIN_PREFIX = 'playproof:1:plugin:';

function parsePlugin(key: string, item: string): PluginFile {
  try {
    const { file, text, isOn, name, published } = JSON.parse(item) as PluginFile;
    const isPublished = typeof published?.url === 'string' && typeof published.hash === 'string';
    if (typeof file === 'string' && typeof text === 'string')
      return {
        ...{ key, file, text, isOn: isOn === true },
        name: typeof name === 'string' ? name : undefined,
        published: isPublished ? published : undefined,
      };
  } catch {
    // Handled below.
  }
  // A damaged item may still hold someone's work, so it is shown as it is.
  return { key, file: 'damaged.ts', text: item, isOn: false };
}

export function legacyDrafts(): Draft[] {
  const storage = draftStorage();
  return storage.keys().flatMap((key) => {
    const draft = storage.read(key);
    return draft ? { key, ...draft, kind: guessKind(draft.text), version: 'legacy' } : [];
  });
}

export function legacyPlugins(): PluginFile[] {
  const items = itemStorage(PLUGIN_PREFIX);
  return items
    .keys()
    .sort()
    .map((key) => parsePlugin(key, items.read(key) ?? ''));
}

/** Moves them to the first pack. An item is removed only once its copy is on the disk. */
async function migrate(): Promise<void> {
  const [drafts, plugins] = [legacyDrafts(), legacyPlugins()];
  if (drafts.length + plugins.length === 0) return;
  await writing(
    ['packs', 'documents', 'plugins'],
    async (transaction) => {
      const packs = transaction.objectStore('packs');
      if (!(await packs.get(pack))) await packs.put({ id: pack, text: EMPTY_PACK, created: Date.now() });
      // A tab of the earlier release may have saved it again since it was moved. Both are then kept.
      for (const [name, items] of [
        ['documents', drafts],
        ['plugins', plugins],
      ] as const) {
        const store = transaction.objectStore(name);
        for (const item of items) {
          const held = await store.get([pack, item.key]);
          if (held?.text !== item.text)
            await store.put({ ...item, pack, key: held ? newDraftKey() : item.key });
        }
      }
    },
    'strict',
  );
  const [draftItems, pluginItems] = [draftStorage(), itemStorage(PLUGIN_PREFIX)];
  for (const { key, text } of drafts) if (draftItems.read(key)?.text === text) draftItems.remove(key);
  for (const { key, text } of plugins)
    if (parsePlugin(key, pluginItems.read(key) ?? '').text === text) pluginItems.write(key, undefined);
}

/** The first pack's vault. While there is no room to move the drafts, they are read where they are. */
export const withLegacy = (vault: Vault): Vault => ({
  async read(keys) {
    await migrate().catch(() => undefined);
    const { packText, drafts } = await vault.read(keys);
    const waiting = legacyDrafts().filter(({ key }) => !drafts.some((each) => each.key === key));
    return { packText, drafts: [...drafts, ...waiting] };
  },
  write: (swaps, text) => migrate().then(() => vault.write(swaps, text)),
});
