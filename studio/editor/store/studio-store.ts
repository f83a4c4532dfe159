import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { documentActions } from './document-actions';
import { editActions } from './edit-actions';
import { selecting, selectionOf } from './selection';
import { NO_ANALYSIS, type StudioState } from './state';

export type StudioStore = UseBoundStore<StoreApi<StudioState>>;

/** Holds the documents and their histories. `analyse` and `keepDrafts` connect it to the world. */
export const createStudioStore = (): StudioStore =>
  create<StudioState>((set, _get, store) => ({
    ...NO_ANALYSIS,
    documents: [],
    openKey: '',
    kind: 'level',
    text: '',
    dragging: false,
    proofEdition: 0,
    canUndo: false,
    canRedo: false,
    plugins: [],
    isAwaitingPlugins: false,
    mechanics: [],
    rulesets: [],
    layerTypes: [],
    library: [],
    selection: undefined,
    selections: [],
    revealed: undefined,
    view: '2d',
    playing: false,
    night: false,
    solo: undefined,
    side: 'black',
    appearance: 'dark',

    ...editActions(store),
    ...documentActions(store),
    select: (pointer) => set(selecting(pointer)),
    selectMany: (pointers) => set(selectionOf(pointers)),
    revealProblem: ({ pointer, offset, length }) =>
      set({ ...selecting(pointer), revealed: { offset, length } }),
    setView: (view) => set({ view }),
    setPlaying: (playing) => set({ playing }),
    setNight: (night) => set({ night }),
    setSolo: (solo) => set({ solo }),
    setSide: (side) => set({ side }),
  }));

/** The page's store: `useStudio((state) => state.level)` in a component, `useStudio.getState()` elsewhere. */
export const useStudio = createStudioStore();
