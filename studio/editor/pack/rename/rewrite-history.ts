import type { StudioDocument } from '../../store';
import type { History } from '../../store/history';
import { applySplice, invertSplice, spliceBetween } from '../../store/splice';

type Entries = History['past'];

/**
 * Makes a change in a document's text, and in every text that undo and redo lead to, as if it had always been so.
 * Gives the same document if none of them changes.
 */
export function rewriteThroughout(
  document: StudioDocument,
  change: (text: string) => string,
): StudioDocument {
  const text = change(document.text);
  let isChanged = text !== document.text;

  /** The last entry of either list is the one next to the present text. */
  function rewrite(entries: Entries, isPast: boolean): Entries {
    let [written, near] = [document.text, text];
    const outward = entries.toReversed().flatMap((entry) => {
      written = applySplice(written, isPast ? invertSplice(entry.splice) : entry.splice);
      const far = change(written);
      isChanged ||= far !== written;
      const [before, after] = isPast ? [far, near] : [near, far];
      near = far;
      return before === after ? [] : { ...entry, splice: spliceBetween(before, after) };
    });
    return outward.reverse();
  }

  const { past, future } = document.history;
  const history = { ...document.history, past: rewrite(past, true), future: rewrite(future, false) };
  return isChanged ? { ...document, text, history } : document;
}
