import type { StoreApi } from 'zustand';
import { showing, undoFlags } from './edit-actions';
import { NO_ANALYSIS, type DocumentActions, type StudioDocument, type StudioState } from './state';

const opening = ({ key, kind, text, history }: StudioDocument): Partial<StudioState> => ({
  ...NO_ANALYSIS,
  ...undoFlags(history),
  openKey: key,
  kind,
  text,
  selection: undefined,
  selections: [],
  revealed: undefined,
  playing: false,
  solo: undefined,
});

export function documentActions({ getState, setState }: StoreApi<StudioState>): DocumentActions {
  return {
    open(key) {
      const document = getState().documents.find((each) => each.key === key);
      if (document && key !== getState().openKey) setState(opening(document));
    },

    put(document) {
      const { documents, openKey } = getState();
      setState({
        documents: [...documents.filter(({ key }) => key !== document.key), document].sort(
          (a, b) => a.created - b.created || a.key.localeCompare(b.key),
        ),
        ...(document.key === openKey && { ...showing(document, getState()), ...undoFlags(document.history) }),
      });
    },

    remove(key) {
      const { documents, openKey } = getState();
      const index = documents.findIndex((each) => each.key === key);
      const nearest = [...documents.slice(index + 1), ...documents.slice(0, index).reverse()];
      const neighbour = nearest.find(({ kind }) => kind === documents[index]?.kind) ?? nearest.at(0);
      if (index < 0 || !neighbour) return;
      setState({
        documents: documents.filter((each) => each.key !== key),
        ...(key === openKey && opening(neighbour)),
      });
    },
  };
}
