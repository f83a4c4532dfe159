import type { StoreApi } from 'zustand';
import { applyJsonEdits } from '../../engine/document/edit';
import { record, redo, undo, type History, type Travel } from './history';
import { selectableAt } from './selection';
import type { EditActions, StudioState, Transaction } from './state';
import { jsonIn } from './syntax';

export function editActions({ getState, setState }: StoreApi<StudioState>): EditActions {
  /** Only the transaction that made the last change may make the next. */
  let author: Transaction | undefined;

  function current(): Travel {
    const { documents, openKey, text, selection } = getState();
    return { text, selection, history: documents.find(({ key }) => key === openKey)!.history };
  }

  function show({ text, selection, history }: Travel, by?: Transaction): void {
    author = by;
    setState(({ documents, openKey }) => ({
      documents: documents.map((each) => (each.key === openKey ? { ...each, text, history } : each)),
      text,
      selection,
      ...undoFlags(history),
    }));
  }

  function travel(step: typeof undo): void {
    const { history, text } = current();
    const arrival = step(history, text);
    if (arrival) show(arrival);
  }

  const actions: EditActions = {
    setText(text, { select, group } = {}) {
      const before = current();
      const after = { text, selection: select === undefined ? before.selection : selectableAt(select ?? '') };
      show({ ...after, history: record(before.history, before, after, Date.now(), group) });
    },

    edit(edits, options) {
      const { text } = getState();
      if (jsonIn(text) !== undefined) actions.setText(applyJsonEdits(text, edits), options);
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
          const after = { text: applyJsonEdits(before.text, edits), selection: getState().selection };
          if (after.text === written) return;
          written = after.text;
          // Recorded afresh each time, so that the history is whole at any moment of the drag.
          show({ ...after, history: record(before.history, before, after, Date.now()) }, transaction);
        },
        commit() {
          if (author === transaction) author = undefined;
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
