export { selectableAt } from './selection';
export type { EditOptions, StudioDocument, StudioState, Transaction, ViewMode } from './state';
export { useStudio, type StudioStore } from './studio-store';
