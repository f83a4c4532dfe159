export { selectableAt } from './selection';
export type {
  EditOptions,
  Kind,
  Resolved,
  StudioDocument,
  StudioState,
  Transaction,
  ViewMode,
} from './state';
export { useStudio, type StudioStore } from './studio-store';
