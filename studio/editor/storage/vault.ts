// One pack's documents and pack.json in the database, read together and written by compare-and-swap.
import { database, unawaited, within, writing, type StoredDocument } from './database';

export type Draft = Omit<StoredDocument, 'pack'>;

export interface Contents {
  /** Unset if the pack has never been saved, or has been deleted. */
  packText: string | undefined;
  drafts: Draft[];
}

export interface Swap {
  key: string;
  /** The version that it replaces, or none for a new one. */
  base: string | undefined;
  /** Nothing deletes it. */
  draft: Draft | undefined;
}

export interface Vault {
  /** All of them, or those with these keys. */
  read(keys?: readonly string[]): Promise<Contents>;
  /** Writes nothing and resolves to false, if anything is not at its base. Rejects when storage is full or blocked. */
  write(swaps: readonly Swap[], pack: { base: string | undefined; text: string }): Promise<boolean>;
}

export const vaultOf = (pack: string): Vault => ({
  async read(keys) {
    const transaction = (await database()).transaction(['packs', 'documents']);
    const documents = transaction.objectStore('documents');
    const [stored, drafts] = await Promise.all([
      transaction.objectStore('packs').get(pack),
      keys ? Promise.all(keys.map((key) => documents.get([pack, key]))) : documents.getAll(within(pack)),
      transaction.done,
    ]);
    return { packText: stored?.text, drafts: drafts.filter((draft) => draft !== undefined) };
  },

  write: (swaps, { base, text }) =>
    writing(['packs', 'documents'], async (transaction) => {
      const [packs, documents] = [transaction.objectStore('packs'), transaction.objectStore('documents')];
      const [stored, held] = await Promise.all([
        packs.get(pack),
        Promise.all(swaps.map(({ key }) => documents.get([pack, key]))),
      ]);
      if (stored?.text !== base || swaps.some((swap, at) => swap.base !== held[at]?.version)) return false;
      if (text !== base) unawaited(packs.put({ id: pack, created: Date.now(), ...stored, text }));
      for (const { key, draft } of swaps)
        unawaited(draft ? documents.put({ ...draft, pack }) : documents.delete([pack, key]));
      return true;
    }),
});
