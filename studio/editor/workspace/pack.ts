// The open pack's pack.json. Its home, the browser or a folder, saves it and gives it to the documents.
import { create } from 'zustand';
import { applyJsonEdits, type JsonEdit } from '../../engine/document/edit';
import { formatDocument } from '../../engine/document/format';
import { isObject } from '../../engine/document/pointer';
import type { PackDocument } from '../../engine/registry/pack-schema';
import { inOrder, isPlayed, orderEdits } from '../storage/order';
import { useStudio, type StudioDocument } from '../store';
import { shared } from '../store/shared';
import { jsonIn } from '../store/syntax';
import { localised } from '../strings';

export const PACK_FILE = 'pack.json';
export const EMPTY_PACK = formatDocument({ kind: 'pack', version: 1 });

export interface PackState {
  /** The one in its text, or else `homeName`. */
  name: string;
  homeName: string;
  /** Of the pack.json, as a document's `file` is. */
  path: string;
  text: string;
  /** Each part stays the same object while it is equal, so that no level is proved again for nothing. */
  document: PackDocument;
}

export interface PackFile {
  path: string;
  text: string;
}

export const usePack = create<PackState>(() => ({
  name: '',
  homeName: '',
  path: PACK_FILE,
  text: EMPTY_PACK,
  document: { kind: 'pack', version: 1 },
}));

/** Neither a built-in nor an example, edited or not. */
export const isInPack = ({ key, builtIn }: Pick<StudioDocument, 'key' | 'builtIn'>): boolean =>
  builtIn === undefined && !key.startsWith('example:');

export function setPackText(text: string, home: Partial<Pick<PackState, 'homeName' | 'path'>> = {}): void {
  const before = usePack.getState();
  const { homeName, path } = { ...before, ...home };
  if (text === before.text && homeName === before.homeName && path === before.path) return;
  const json = jsonIn(text);
  const document = isObject(json) ? shared(before.document, json as PackDocument) : before.document;
  const name = localised(document.name)?.trim() || homeName;
  usePack.setState({ text, document, name, homeName, path });
}

/** Applies at once, to the pack's levels too, and is saved as a document's edit is. */
export const editPack = (edits: JsonEdit[]): void =>
  setPackText(applyJsonEdits(usePack.getState().text, edits));

/** Puts a document of the pack before another, or last. */
export function moveDocument(key: string, beforeKey: string | undefined): void {
  const { documents } = useStudio.getState();
  const moved = documents.find((each) => each.key === key);
  if (!moved || !isInPack(moved) || key === beforeKey) return;
  const order = documents.filter((each) => isInPack(each) && each !== moved);
  const place = order.findIndex((each) => each.key === beforeKey);
  order.splice(place < 0 ? order.length : place, 0, moved);
  useStudio.setState({ documents: inOrder(documents, order) });
  editPack(orderEdits(usePack.getState(), order, (each) => isPlayed(each) || each.kind === moved.kind));
}

export { packFiles } from '../storage/pack-files';

/**
 * Keeps the files as a new pack in this browser, and loads the page again to open it. Rejects with a message for
 * the user if it cannot. Its plugins start switched off, unless the user has agreed to run them.
 */
export async function openAsNewPack(
  files: readonly PackFile[],
  options: { name?: string; runsPlugins?: boolean } = {},
): Promise<void> {
  await (await import('../storage/pack-actions')).openAsNewPack(files, options);
}
