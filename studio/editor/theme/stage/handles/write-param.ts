import type { JsonEdit } from '../../../../engine/document/edit';
import type { StudioState } from '../../../store';
import { jsonEditsOf, setKeys } from '../../edits';
import { editingOf, selectedIn, targetOf, usePanels } from '../../panels/editing';

/** A layer, by its index in the stack of the time of day that its pane shows. */
export interface LayerPlace {
  index: number;
  night: boolean;
}

/** Writes a parameter where the layer's form would. */
export function writeParam(
  studio: StudioState,
  { index, night }: LayerPlace,
  key: string,
  value: unknown,
): JsonEdit[] {
  const state = { ...studio, night };
  const editing = editingOf(state);
  const layer = editing?.stack[index];
  if (!editing || !layer || editing.isBroken || value === undefined) return [];
  const isSideOnly = selectedIn(state) === layer ? usePanels.getState().isSideOnly : undefined;
  return jsonEditsOf(setKeys(editing, targetOf(editing, layer, isSideOnly), { [key]: value }));
}
