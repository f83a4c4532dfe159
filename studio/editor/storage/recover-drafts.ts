// Takes back what a closing tab could not write to the database in time.
import type { Rescued } from '../folder/rescue';
import { useStudio } from '../store';
import { nextCreated } from '../store/copy-on-edit';
import { EMPTY_HISTORY } from '../store/history';
import { guessKind, kindAfterEdit } from '../store/kind';
import { newDraftKey } from '../workspace/draft-key';
import { EMPTY_PACK, PACK_FILE, setPackText, usePack } from '../workspace/pack';
import { mergePack } from './merge-pack';
import type { Draft } from './vault';

/** A rescued draft's `path` is its key. The pack's `version` is the text that it was changed from. */
export function recoverDrafts(work: readonly Rescued[], bases: ReadonlyMap<string, Draft>): void {
  for (const { path: key = newDraftKey(), text, version, sent, isDeleted } of work) {
    if (key === PACK_FILE) {
      setPackText(mergePack(version ?? EMPTY_PACK, text, usePack.getState().text).text);
      continue;
    }
    const { documents, put, remove } = useStudio.getState();
    const [held, base] = [documents.find((each) => each.key === key), bases.get(key)];
    const isAsLeft =
      held?.text === (base?.text ?? held?.original) &&
      (base?.version === version || (base !== undefined && base.text === sent));
    if (isDeleted) {
      if (isAsLeft) remove(key);
    } else if (held && isAsLeft) put({ ...held, text, kind: kindAfterEdit(text, held.kind) });
    else if (held?.text !== text) {
      const created = nextCreated(documents);
      put({ key: held ? newDraftKey() : key, kind: guessKind(text), text, history: EMPTY_HISTORY, created });
    }
  }
}
