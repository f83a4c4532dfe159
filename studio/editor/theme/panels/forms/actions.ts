// From what a field asks for to a change of the text. A few fields stand for no one place in it.
import type { JsonEdit } from '../../../../engine/document/edit';
import { isWithin, toPath } from '../../../../engine/document/pointer';
import { toHex } from '../../../../engine/maths/color';
import type { FormActions } from '../../../inspector/form-context';
import { ACTIONS } from '../../../inspector/Inspector';
import { useStudio } from '../../../store';
import {
  jsonEditsOf,
  setBase,
  setKeys,
  setQuickColor,
  type Change,
  type QuickColors,
  type Target,
} from '../../edits';
import { LAYER } from '../controls/Control';
import {
  commit,
  editingNow,
  keepingSelection,
  scopeIn,
  selectedIn,
  selectedTarget,
  type Editing,
} from '../editing';

export const QUICK = '/quick';

export function quickColorsOf({ colors }: Editing): QuickColors {
  const { surface, gutter } = colors.all();
  return { from: toHex(surface[0]), to: toHex(surface.at(-1)!), gutter: toHex(gutter.at(-1)!) };
}

const valueOf = (edit: JsonEdit): unknown => (edit.op === 'remove' ? undefined : edit.value);

function changeFor(editing: Editing, target: Target | undefined, edits: JsonEdit[]): Change {
  const [first] = edits;
  const key = toPath(first.pointer)[1];
  if (isWithin(first.pointer, LAYER))
    return target ? setKeys(editing, target, { [key]: valueOf(first) }) : { edits: [] };
  if (first.pointer === '/extends') return setBase(editing, valueOf(first) as string | undefined);
  if (!isWithin(first.pointer, QUICK)) return { edits };
  return {
    edits: setQuickColor(
      scopeIn(editing),
      quickColorsOf(editing),
      key as keyof QuickColors,
      valueOf(first) as string,
    ),
  };
}

const targetNow = (): Target | undefined => selectedIn(useStudio.getState()) && selectedTarget();

export const RECIPE_ACTIONS: FormActions = {
  onEdit(edits, group) {
    const target = targetNow();
    keepingSelection(() =>
      commit(changeFor(editingNow(), target, edits), group && group + JSON.stringify(target)),
    );
  },
  onDrag() {
    const [editing, target, transaction] = [editingNow(), targetNow(), useStudio.getState().beginEdit()];
    return {
      ...transaction,
      update: (edits) =>
        keepingSelection(() => transaction.update(jsonEditsOf(changeFor(editing, target, edits)))),
    };
  },
  onReveal(pointer) {
    const written = selectedIn(useStudio.getState())?.pointers.at(-1);
    ACTIONS.onReveal(written && isWithin(pointer, LAYER) ? written + pointer.slice(LAYER.length) : pointer);
  },
};
