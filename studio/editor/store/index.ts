export { isWithin, selectableAt } from './selection';
export type { EditOptions, StudioDocument, StudioState, TextRange, Transaction, ViewMode } from './state';
export { useStudio, type StudioStore } from './studio-store';
