import { useEffect, useRef } from 'react';
import type { JsonEdit } from '../../engine/document/edit';
import type { Transaction } from '../store';
import type { ControlProps } from '../ui/control';
import { editsToReset, editsToRestore, editsToSet, editsToShift, isSet, type Field } from './fields';
import { useActions } from './form-context';

export type FieldProps = ControlProps & { field: Field };

export type How = 'typed' | 'stepped' | 'dragged';

export interface Setter {
  /** `undefined` resets it. A drag lasts until `endDrag`, and is one undo entry, as is a run of steps. */
  set(value: unknown, how?: How): void;
  endDrag(isCancelled?: boolean): void;
}

/** Mixed numbers that are stepped or dragged keep their differences. */
const editsFor = (field: Field, value: unknown, how?: How): JsonEdit[] =>
  field.isMixed && typeof value === 'number' && (how === 'stepped' || how === 'dragged')
    ? editsToShift(field, value)
    : editsToSet(field, value);

export function useSetter(field: Field): Setter {
  const { onEdit, onDrag } = useActions();
  /** `field` is as it was at the start, since that is the text to which a drag's edits apply. */
  const drag = useRef<{ transaction: Transaction; field: Field; waiting?: JsonEdit[] }>(undefined);

  /** In a form with no transactions, a drag is a group of edits. */
  const begin = (): Transaction =>
    onDrag?.() ?? {
      update: (edits) => onEdit(edits, field.pointer),
      commit() {},
      cancel: () => onEdit(editsToRestore(field), field.pointer),
    };

  // The pointer may move many times in a frame, and each change of the text wakes every panel. The change gets
  // a task of its own, so that it never adds to a frame's layout and paint.
  function flush(): void {
    const { transaction, waiting } = drag.current ?? {};
    if (!waiting) return;
    drag.current!.waiting = undefined;
    transaction!.update(waiting);
  }
  function endDrag(isCancelled?: boolean): void {
    if (isCancelled === true) drag.current?.transaction.cancel();
    else flush();
    drag.current?.transaction.commit();
    drag.current = undefined;
  }
  useEffect(() => () => void (drag.current = undefined), []);

  return {
    set(value, how) {
      if (how === 'dragged') {
        drag.current ??= { transaction: begin(), field };
        if (!drag.current.waiting) setTimeout(flush);
        drag.current.waiting = editsFor(drag.current.field, value, how);
      } else if (value !== undefined)
        onEdit(editsFor(field, value, how), how === 'stepped' ? field.pointer : undefined);
      else if (!field.isRequired && isSet(field)) onEdit(editsToReset(field));
    },
    endDrag,
  };
}
