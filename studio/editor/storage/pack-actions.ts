// Making, opening, renaming and deleting the packs in this browser.
import { applyJsonEdits, type JsonEdit } from '../../engine/document/edit';
import { isObject } from '../../engine/document/pointer';
import type { PackDocument } from '../../engine/registry/pack-schema';
import { writePreference } from '../../hosts/browser/preferences';
import { rescueFor } from '../folder/rescue';
import { usePlugins } from '../plugins/plugin-store';
import { savePlugin } from '../plugins/saving';
import { useShell } from '../shell/shell-state';
import { jsonIn } from '../store/syntax';
import { LANGUAGE, localised } from '../strings';
import { newDraftKey } from '../workspace/draft-key';
import { editPack, isInPack, usePack, type PackFile } from '../workspace/pack';
import { database, FIRST_PACK, unawaited, within, writing } from './database';
import { noteVersions } from './history/keep-versions';
import { otherTabs } from './news';
import { recordsOf, type ImportOptions } from './pack-records';
import { useStorage } from './storage-store';
import { strings } from './strings';

export interface PackListing {
  id: string;
  name: string;
  documents: number;
}

const packIn = (text: string): PackDocument => (jsonIn(text) ?? {}) as PackDocument;

/** As they were made. The open one is there even before it is first saved. */
export async function listPacks(): Promise<PackListing[]> {
  const { packId, keeper } = useStorage.getState();
  await keeper?.exchange([]);
  const opened = await database();
  const stored = (await opened.getAll('packs')).sort((a, b) => a.created - b.created);
  if (packId && !stored.some(({ id }) => id === packId))
    stored.unshift({ id: packId, text: usePack.getState().text, created: 0 });
  return Promise.all(
    stored.map(async ({ id, text }) => ({
      id,
      name: localised(packIn(text).name)?.trim() || strings.firstPack,
      documents: (await opened.getAllKeys('documents', within(id))).filter(([, key]) => isInPack({ key }))
        .length,
    })),
  );
}

/** Every store is of one pack, so the page is loaded again. With no id, the served folder opens. */
function load(id: string | undefined): void {
  writePreference('pack', id ?? null, 'sessionStorage');
  location.reload();
}

async function leave(): Promise<void> {
  await useStorage.getState().keeper?.exchange([]);
  await noteVersions();
  const unsaved = [...useShell.getState().unsaved, ...usePlugins.getState().unsaved];
  if (unsaved.length > 0) throw new Error(strings.packs.wouldLose);
}

export async function openPack(id: string | undefined): Promise<void> {
  await leave();
  load(id);
}

/** Returns its id. */
export async function storePack(files: readonly PackFile[], options: ImportOptions): Promise<string> {
  const { pack, documents, plugins } = recordsOf(newDraftKey(), files, options);
  await writing(['packs', 'documents', 'plugins'], async (transaction) => {
    for (const document of documents) unawaited(transaction.objectStore('documents').put(document));
    for (const plugin of plugins) unawaited(transaction.objectStore('plugins').put(plugin));
    await transaction.objectStore('packs').put(pack);
  }).catch((cause: unknown) => {
    throw new Error(strings.packs.failed, { cause });
  });
  return pack.id;
}

export async function openAsNewPack(files: readonly PackFile[], options: ImportOptions): Promise<void> {
  await leave();
  load(await storePack(files, options));
}

export async function renamePack(id: string, name: string): Promise<void> {
  const editsFor = (text: string): JsonEdit[] => [
    { op: 'set', pointer: isObject(packIn(text).name) ? `/name/${LANGUAGE}` : '/name', value: name },
  ];
  if (id === useStorage.getState().packId) return editPack(editsFor(usePack.getState().text));
  await writing(['packs'], async (transaction) => {
    const packs = transaction.objectStore('packs');
    const pack = await packs.get(id);
    if (pack) await packs.put({ ...pack, text: applyJsonEdits(pack.text, editsFor(pack.text)) });
  });
  otherTabs.tell({ pack: id });
}

export async function deletePack(id: string): Promise<void> {
  const { packId, keeper } = useStorage.getState();
  if (id === packId) await keeper?.stop();
  await writing(['packs', 'documents', 'plugins', 'versions'], async (transaction) => {
    for (const name of ['documents', 'plugins', 'versions'] as const)
      await transaction.objectStore(name).delete(within(id));
    await transaction.objectStore('packs').delete(id);
  }).catch((failure: unknown) => {
    if (id === packId) location.reload();
    throw failure;
  });
  const rescue = rescueFor(id, 'draft');
  rescue.claim();
  rescue.keep(new Map());
  otherTabs.tell({ pack: id });
  if (id !== packId) return;
  useShell.setState({ unsaved: [] });
  load((await (await database()).getAllKeys('packs')).at(0) ?? FIRST_PACK);
}

/** Stores the open pack again, after another tab has deleted it. */
export async function keepDeletedPack(): Promise<void> {
  await useStorage.getState().keeper?.revive();
  for (const { key } of usePlugins.getState().plugins) savePlugin(key);
}
