import { applyJsonEdits, type JsonEdit } from '../../../engine/document/edit';
import { notify } from '../../notices/notices';
import { useStudio, type Kind } from '../../store';
import { nextCreated } from '../../store/copy-on-edit';
import { EMPTY_HISTORY } from '../../store/history';
import { newDraftKey } from '../../workspace/draft-key';
import { nameOf } from '../../workspace/naming';
import { setPackText, usePack } from '../../workspace/pack';
import { useStorage } from '../storage-store';
import { strings } from '../strings';
import { historyKeyOf } from './keep-versions';
import { deletedIn, markRecovered, type Version } from './versions';

const words = strings.history;

/** Earlier settings, with the documents and plugins that the pack has now. */
export function packTextFrom(text: string): string {
  const { document } = usePack.getState();
  const edits = (['documents', 'plugins'] as const).map((key): JsonEdit =>
    document[key]
      ? { op: 'set', pointer: `/${key}`, value: document[key] }
      : { op: 'remove', pointer: `/${key}` },
  );
  return applyJsonEdits(text, edits);
}

/** Of the open document, or of the pack's settings. */
export function restoreVersion({ kind, text }: Version, time: string): void {
  const { openKey, open, setText } = useStudio.getState();
  const before = kind === 'pack' ? usePack.getState().text : useStudio.getState().text;
  function rewrite(to: string): void {
    if (kind === 'pack') return setPackText(packTextFrom(to));
    open(openKey);
    if (useStudio.getState().openKey === openKey) setText(to, { select: null });
  }
  rewrite(text);
  notify({ message: words.restored(time), action: { label: words.undo, run: () => rewrite(before) } });
}

/** Those that have not come back since, by Undo or from the disk. */
export async function deletedDocuments(): Promise<Version[]> {
  const { historyId, packId } = useStorage.getState();
  const deleted = await deletedIn(historyId);
  const held = new Map(useStudio.getState().documents.map((each) => [historyKeyOf(each), each.text]));
  // In a folder, another document may have taken its path.
  return deleted.filter(({ key, text }) => (packId === undefined ? held.get(key) !== text : !held.has(key)));
}

export function recoverDeleted(version: Version): void {
  const { historyId, packId } = useStorage.getState();
  const { documents, put, open } = useStudio.getState();
  const isFree = packId !== undefined && !documents.some(({ key }) => key === version.key);
  const document = {
    ...{ key: isFree ? version.key : newDraftKey(), file: packId === undefined ? version.key : undefined },
    ...{
      kind: version.kind as Kind,
      text: version.text,
      history: EMPTY_HISTORY,
      created: nextCreated(documents),
    },
  };
  put(document);
  open(document.key);
  markRecovered(historyId, version).catch(() => undefined);
  notify({ message: words.recovered(nameOf(document)) });
}
