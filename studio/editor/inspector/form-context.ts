import { createContext, useContext } from 'react';
import type { JsonEdit } from '../../engine/document/edit';
import type { Problem } from '../../engine/document/problem';

export interface FormActions {
  /** Edits in one group, in quick succession, are undone as one. */
  onEdit(edits: JsonEdit[], group?: string): void;
  /** Shows a value's place in the text. */
  onReveal(pointer: string): void;
}

interface FormServices extends FormActions {
  problemsAt(pointer: string): Problem[];
}

export const FormContext = createContext<FormServices | undefined>(undefined);

export const useForm = (): FormServices => useContext(FormContext)!;
