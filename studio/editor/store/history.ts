// One document's undo history, as values.
import { applySplice, invertSplice, spliceBetween, type Splice } from './splice';

/** The group of edits made at the keyboard. They join only while they stay in one place, on one line. */
export const TYPING = 'typing';

const PAUSE_MS = 1000;
const MOST_ENTRIES = 1000;

export interface Revision {
  text: string;
  selection: string | undefined;
  /** All that is selected, where that may be more than `selection`. */
  selections?: string[];
}

type Selected = Omit<Revision, 'text'>;

interface Entry {
  splice: Splice;
  selectedBefore: Selected;
  selectedAfter: Selected;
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
    selectedBefore: { selection: before.selection, selections: before.selections },
    selectedAfter: { selection: after.selection, selections: after.selections },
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
    selectedBefore: last.selectedBefore,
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
      ...entry.selectedBefore,
      history: { past: sealed(past.slice(0, -1)), future: [...future, entry] },
    }
  );
}

export function redo({ past, future }: History, text: string): Travel | undefined {
  const entry = future.at(-1);
  return (
    entry && {
      text: applySplice(text, entry.splice),
      ...entry.selectedAfter,
      history: { past: sealed([...past, entry]), future: future.slice(0, -1) },
    }
  );
}
