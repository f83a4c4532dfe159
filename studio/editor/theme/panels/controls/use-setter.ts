import { useEffect, useRef } from 'react';
import type { JsonEdit } from '../../../../engine/document/edit';
import { editsToReset, editsToSet, type Field } from '../../../inspector/fields';
import { useActions } from '../../../inspector/form-context';
import type { Transaction } from '../../../store';
import type { ControlProps } from '../../../ui/control';

export type FieldProps = ControlProps & { field: Field };

export type How = 'typed' | 'stepped' | 'dragged';

export interface Setter {
  /** `undefined` resets it. A drag lasts until `endDrag`, and is one undo entry, as is a run of steps. */
  set(value: unknown, how?: How): void;
  endDrag(): void;
}

export function useSetter(field: Field): Setter {
  const { onEdit, onDrag } = useActions();
  /** `field` is as it was at the start, since that is the text to which a drag's edits apply. */
  const drag = useRef<{ transaction: Transaction; field: Field; waiting?: JsonEdit[] }>(undefined);

  // The pointer may move many times in a frame, and each change of the text wakes every panel. The change gets
  // a task of its own, so that it never adds to a frame's layout and paint.
  function flush(): void {
    const { transaction, waiting } = drag.current ?? {};
    if (!waiting) return;
    drag.current!.waiting = undefined;
    transaction!.update(waiting);
  }
  function endDrag(): void {
    flush();
    drag.current?.transaction.commit();
    drag.current = undefined;
  }
  useEffect(() => () => void (drag.current = undefined), []);

  return {
    set(value, how) {
      if (how === 'dragged') {
        drag.current ??= { transaction: onDrag!(), field };
        if (!drag.current.waiting) setTimeout(flush);
        drag.current.waiting = editsToSet(drag.current.field, value);
      } else if (value !== undefined)
        onEdit(editsToSet(field, value), how === 'stepped' ? field.pointer : undefined);
      else if (!field.isRequired && field.value !== undefined) onEdit(editsToReset(field));
    },
    endDrag,
  };
}
