// One document's undo history, as values.
import { applySplice, invertSplice, spliceBetween, type Splice } from './splice';

/** The group of edits made at the keyboard. They join only while they stay in one place, on one line. */
export const TYPING = 'typing';

const PAUSE_MS = 1000;
const MOST_ENTRIES = 1000;

export interface Revision {
  text: string;
  selection: string | undefined;
}

interface Entry {
  splice: Splice;
  selectionBefore: string | undefined;
  selectionAfter: string | undefined;
  /** Set while a later edit may still join it. */
  group?: string;
  timeMs: number;
}

export interface History {
  past: readonly Entry[];
  future: readonly Entry[];
}

export interface Travel extends Revision {
  history: History;
}

export const EMPTY_HISTORY: History = { past: [], future: [] };

function continues(last: Entry, next: Entry, before: string, after: string): boolean {
  if (!next.group || last.group !== next.group || next.timeMs - last.timeMs > PAUSE_MS) return false;
  if (next.group !== TYPING) return true;
  if (/[\r\n]/.test(next.splice.inserted)) return false;
  // Measured on the joined change, since among repeated characters a single one has no certain place.
  const joined = spliceBetween(applySplice(before, invertSplice(last.splice)), after);
  const size = ({ removed, inserted }: Splice): number => removed.length + inserted.length;
  return size(joined) <= size(last.splice) + size(next.splice);
}

export function record(
  history: History,
  before: Revision,
  after: Revision,
  timeMs: number,
  group?: string,
): History {
  if (before.text === after.text) return history;
  const entry: Entry = {
    splice: spliceBetween(before.text, after.text),
    selectionBefore: before.selection,
    selectionAfter: after.selection,
    group,
    timeMs,
  };
  const last = history.past.at(-1);
  if (!last || !continues(last, entry, before.text, after.text))
    return { past: [...history.past.slice(1 - MOST_ENTRIES), entry], future: [] };

  const earlier = history.past.slice(0, -1);
  const origin = applySplice(before.text, invertSplice(last.splice));
  if (origin === after.text) return { past: sealed(earlier), future: [] };
  const joined = {
    ...entry,
    splice: spliceBetween(origin, after.text),
    selectionBefore: last.selectionBefore,
  };
  return { past: [...earlier, joined], future: [] };
}

/** Stops the next edit from joining the last entry. */
function sealed(entries: readonly Entry[]): Entry[] {
  return [...entries.slice(0, -1), ...entries.slice(-1).map((entry) => ({ ...entry, group: undefined }))];
}

export function undo({ past, future }: History, text: string): Travel | undefined {
  const entry = past.at(-1);
  return (
    entry && {
      text: applySplice(text, invertSplice(entry.splice)),
      selection: entry.selectionBefore,
      history: { past: sealed(past.slice(0, -1)), future: [...future, entry] },
    }
  );
}

export function redo({ past, future }: History, text: string): Travel | undefined {
  const entry = future.at(-1);
  return (
    entry && {
      text: applySplice(text, entry.splice),
      selection: entry.selectionAfter,
      history: { past: sealed([...past, entry]), future: future.slice(0, -1) },
    }
  );
}
