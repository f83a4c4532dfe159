// The stack as the list shows it. It leaves out all that a slider changes, so that a drag rebuilds no list.
import { isWithin } from '../../../../engine/document/pointer';
import type { Severity } from '../../../../engine/finding';
import type { StudioState } from '../../../store';
import { canChange, pointerIn, scopeOf, stackOf, type Scope } from '../../edits';
import { baseNameOf, editingOf, keysOf, nameOf } from '../editing';

export interface Row {
  id: string;
  index: number;
  name: string;
  /** The list that it is written in, within which it can move. Unset for one that is inherited. */
  list?: Scope;
  isHidden: boolean;
  canChange: boolean;
  /** By the document's top level, if it is inherited. */
  isChanged: boolean;
  /** By the night or the side on show. */
  isOverridden: boolean;
  /** The name of its mask. */
  mask?: string;
  isMask: boolean;
  severity?: Severity;
}

export interface Listing {
  /** From the top down. */
  rows: Row[];
  variant?: string;
  isBroken: boolean;
  base: string;
  moreAtNight: number;
}

export function listingOf(state: StudioState): Listing {
  const editing = editingOf(state);
  if (!editing) return { rows: [], isBroken: true, base: '', moreAtNight: 0 };
  const { stack, variant, isBroken } = editing;
  const keys = keysOf(stack);
  const masks = new Set(stack.map(({ value }) => value.mask));
  const rows = stack.map((layer): Row => {
    const { index, home, value, pointers } = layer;
    return {
      id: keys[index],
      index,
      name: nameOf(editing, layer),
      list: home === undefined ? undefined : scopeOf(home),
      isHidden: value.hidden === true,
      canChange: canChange(layer),
      isChanged: pointerIn(layer, '') !== home && pointerIn(layer, '') !== undefined,
      isOverridden: pointers.some((pointer) => pointer !== home && scopeOf(pointer) !== ''),
      mask: value.mask === undefined ? undefined : String(value.mask),
      isMask: value.id !== undefined && masks.has(value.id),
      // Errors come first.
      severity: state.problems.find((problem) => pointers.some((at) => isWithin(problem.pointer, at)))
        ?.severity,
    };
  });
  const moreAtNight = variant === 'day' ? stackOf(editing, 'night').length - stack.length : 0;
  return { rows: rows.reverse(), variant, isBroken, base: baseNameOf(editing), moreAtNight };
}
