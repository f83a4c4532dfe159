export type { Kind } from './kind';
export { openDocumentOf, selectableAt } from './selection';
export type { EditOptions, Resolved, StudioDocument, StudioState, Transaction, ViewMode } from './state';
export { useStudio, type StudioStore } from './studio-store';
