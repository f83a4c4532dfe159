import type { StoreApi } from 'zustand';
import { applyJsonEdits, type JsonEdit } from '../../engine/document/edit';
import { copyTexts, withCopy } from './copy-on-edit';
import { fold, unfold } from './fold';
import { record, redo, undo, type History, type Travel } from './history';
import { kindAfterEdit } from './kind';
import { openDocumentOf, selectionOf } from './selection';
import {
  NO_ANALYSIS,
  type EditActions,
  type StudioDocument,
  type StudioState,
  type Transaction,
} from './state';
import { expectSound, jsonIn } from './syntax';

/** A drag that changes nothing for this long has paused. */
const DRAG_PAUSE_MS = 250;
/** And for this many frames more. On a page that is only slow, what has waited would make it slower still. */
const FRAMES_TO_PAUSE = 3;

function afterFrames(count: number, then: () => void): void {
  if (count === 0 || typeof requestAnimationFrame === 'undefined') then();
  else requestAnimationFrame(() => afterFrames(count - 1, then));
}

const edited = (text: string, edits: JsonEdit[]): string => unfold(applyJsonEdits(fold(text).text, edits));

/** What changes with the open document's text. Nothing that was known of one kind holds for another. */
export const showing = ({ kind, text }: StudioDocument, before: StudioState): Partial<StudioState> =>
  kind === before.kind
    ? { text }
    : { text, kind, ...NO_ANALYSIS, ...selectionOf([]), solo: undefined, playing: false };

export function editActions({ getState, setState }: StoreApi<StudioState>): EditActions {
  /** Only the transaction that made the last change may make the next. */
  let author: Transaction | undefined;

  let pause: ReturnType<typeof setTimeout> | undefined;

  function endDragging(): void {
    if (getState().dragging) setState({ dragging: false });
  }

  /** The release sets off much else, so what has waited gets a task of its own. */
  function pauseIn(ms: number): void {
    clearTimeout(pause);
    const timer = (pause = setTimeout(() => {
      if (ms === 0) endDragging();
      else afterFrames(FRAMES_TO_PAUSE, () => pause === timer && endDragging());
    }, ms));
  }

  function current(): Travel {
    const { text, selection, selections } = getState();
    return { text, selection, selections, history: openDocumentOf(getState()).history };
  }

  function show({ text, selection, selections, history }: Travel, by?: Transaction): void {
    author = by;
    if (by) pauseIn(DRAG_PAUSE_MS);
    setState((state) => {
      const held = openDocumentOf(state);
      const documents =
        held.builtIn && text !== held.text ? withCopy(state.documents, held) : state.documents;
      const open = openDocumentOf({ ...state, documents });
      const changed = { ...open, text, history, kind: kindAfterEdit(text, open.kind) };
      return {
        documents: documents.map((each) => (each === open ? changed : each)),
        ...(selections ? { selection, selections } : selectionOf([selection])),
        dragging: by !== undefined,
        ...showing(changed, state),
        ...undoFlags(history),
      };
    });
  }

  /** The texts before and after an edit: for a built-in, those of its copy. */
  function textsOf(before: string, after: string): [string, string] {
    const open = openDocumentOf(getState());
    return open.builtIn && after !== before ? copyTexts(getState().documents, open, after) : [before, after];
  }

  function travel(step: typeof undo): void {
    const { history, text } = current();
    const arrival = step(history, text);
    if (arrival) show(arrival);
  }

  const actions: EditActions = {
    setText(written, { select, group } = {}) {
      const [base, text] = textsOf(getState().text, written);
      const before = { ...current(), text: base };
      const after = { ...before, text, ...(select !== undefined && selectionOf([select ?? []].flat())) };
      show({ ...after, history: record(before.history, before, after, Date.now(), group) });
    },

    edit(edits, options) {
      const { text } = getState();
      if (jsonIn(text) !== undefined) actions.setText(edited(text, edits), options);
    },

    beginEdit() {
      const before = current();
      const { openKey } = getState();
      let written = before.text;
      const isLive = (): boolean =>
        author === transaction && getState().openKey === openKey && getState().text === written;
      const transaction: Transaction = {
        update(edits) {
          if (!isLive()) return;
          const [base, text] = textsOf(before.text, edited(before.text, edits));
          if (text === written) return;
          expectSound(text);
          const after = { ...current(), text };
          before.text = base;
          written = after.text;
          // Recorded afresh each time, so that the history is whole at any moment of the drag.
          show({ ...after, history: record(before.history, before, after, Date.now()) }, transaction);
        },
        commit() {
          if (author !== transaction) return;
          author = undefined;
          pauseIn(0);
        },
        cancel() {
          if (isLive()) show(before);
        },
      };
      author = jsonIn(before.text) === undefined ? undefined : transaction;
      return transaction;
    },

    undo: () => travel(undo),
    redo: () => travel(redo),
  };
  return actions;
}

export const undoFlags = ({ past, future }: History): Pick<StudioState, 'canUndo' | 'canRedo'> => ({
  canUndo: past.length > 0,
  canRedo: future.length > 0,
});
