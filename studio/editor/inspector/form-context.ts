import { createContext, useContext } from 'react';
import type { JsonEdit } from '../../engine/document/edit';
import type { Problem } from '../../engine/document/problem';

export interface FormActions {
  /** Edits in one group, in quick succession, are undone as one. */
  onEdit(edits: JsonEdit[], group?: string): void;
  /** Shows a value's place in the text. */
  onReveal(pointer: string): void;
}

// Two contexts, so that a change of problems does not redraw every control.
export const ActionsContext = createContext<FormActions | undefined>(undefined);
export const ProblemsContext = createContext<ReadonlyMap<string, Problem[]>>(new Map());

export const useActions = (): FormActions => useContext(ActionsContext)!;

export function useProblems(pointers: readonly string[]): Problem[] {
  const sorted = useContext(ProblemsContext);
  return pointers.flatMap((pointer) => sorted.get(pointer) ?? []);
}
