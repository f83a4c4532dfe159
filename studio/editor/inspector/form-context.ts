import { createContext, useContext, type ComponentType } from 'react';
import type { JsonEdit } from '../../engine/document/edit';
import type { Problem } from '../../engine/document/problem';
import type { Transaction } from '../store';
import type { ControlProps } from '../ui/control';
import type { Field } from './fields';

export interface FormActions {
  /** Edits in one group, in quick succession, are undone as one. */
  onEdit(edits: JsonEdit[], group?: string): void;
  /** Starts a drag, for a form that has sliders. */
  onDrag?(): Transaction;
  /** Shows a value's place in the text. */
  onReveal(pointer: string): void;
}

// Two contexts, so that a change of problems does not redraw every control.
export const ActionsContext = createContext<FormActions | undefined>(undefined);
export const ProblemsContext = createContext<ReadonlyMap<string, Problem[]>>(new Map());

/** A form with more controls than `FieldControl`'s gives its own here. Its fields then get a line each. */
export const ControlContext = createContext<ComponentType<ControlProps & { field: Field }> | undefined>(
  undefined,
);

export const useActions = (): FormActions => useContext(ActionsContext)!;

export function useProblems(pointers: readonly string[]): Problem[] {
  const sorted = useContext(ProblemsContext);
  return pointers.flatMap((pointer) => sorted.get(pointer) ?? []);
}
