// What a row's buttons, its menu and its keys do. Each takes the index of a layer in the stack.
import { useStudio } from '../../../store';
import {
  canChange,
  deleteLayer,
  duplicateLayer,
  moveLayer,
  randomSeed,
  scopeOf,
  setHidden,
  setKeys,
  type Target,
} from '../../edits';
import { commit, editingNow, selectedIn, selectLayer, targetOf, usePanels } from '../editing';

function targetAt(index: number): Target {
  const editing = editingNow();
  const isSelected = selectedIn(useStudio.getState())?.index === index;
  return targetOf(editing, editing.stack[index], isSelected ? usePanels.getState().isSideOnly : undefined);
}

/** An override that comes or goes moves the pointers after it, so the selection is kept by its place in the stack. */
function changeKeys(change: ReturnType<typeof setKeys>): void {
  const selected = selectedIn(useStudio.getState())?.index;
  commit({ edits: change.edits });
  selectLayer(editingNow().stack[selected ?? -1]);
}

export function toggleHidden(index: number): void {
  const editing = editingNow();
  const layer = editing.stack[index];
  if (canChange(layer)) changeKeys(setHidden(editing, targetAt(index), layer.value.hidden !== true));
}

export function toggleSolo(index: number): void {
  const { solo, setSolo } = useStudio.getState();
  setSolo(solo === index ? undefined : index);
}

export const reroll = (index: number): void =>
  changeKeys(setKeys(editingNow(), targetAt(index), { seed: randomSeed() }));

export const duplicate = (index: number): void => commit(duplicateLayer(editingNow(), targetAt(index)));

export function remove(index: number): void {
  const editing = editingNow();
  const { home } = editing.stack[index];
  if (!home) return;
  commit(deleteLayer(editing, home));
  const { stack } = editingNow();
  selectLayer(stack[index - 1] ?? stack[index]);
}

export function canMove(index: number, to: number): boolean {
  const [from, other] = [index, to].map((at) => editingNow().stack[at]?.home);
  return from !== undefined && other !== undefined && scopeOf(from) === scopeOf(other);
}

export function move(index: number, to: number): void {
  const editing = editingNow();
  if (canMove(index, to)) commit(moveLayer(editing, editing.stack[index].home!, editing.stack[to].home!));
}
