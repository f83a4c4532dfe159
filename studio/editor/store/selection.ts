import { SIDES } from '../../engine/theme/document';
import type { StudioDocument, StudioState } from './state';

const SELECTABLE =
  /^(?:\/start|\/goal|(?:\/segments\/\d+)?\/steps\/\d+|\/extras\/\d+|(?:\/night|\/black|\/white)?\/layers\/\d+)(?=\/|$)/;

/** The start, goal, step, extra or layer that a pointer lies in. */
export const selectableAt = (pointer: string | undefined): string | undefined =>
  SELECTABLE.exec(pointer ?? '')?.[0];

/** The parts that some pointers lie in, each once. The last is the primary one. */
export function selectionOf(
  pointers: readonly (string | undefined)[],
): Pick<StudioState, 'selection' | 'selections'> {
  const parts = pointers.flatMap((pointer) => selectableAt(pointer) ?? []);
  const selections = [...new Set(parts.reverse())].reverse();
  return { selection: selections.at(-1), selections };
}

/** Selects a part, and turns to the night or the side in which it can be seen. */
export function selecting(pointer: string | undefined): Partial<StudioState> {
  const top = pointer?.split('/')[1];
  const side = SIDES.find((each) => each === top);
  return { ...selectionOf([pointer]), ...(top === 'night' && { night: true }), ...(side && { side }) };
}

export const openDocumentOf = ({
  documents,
  openKey,
}: Pick<StudioState, 'documents' | 'openKey'>): StudioDocument =>
  documents.find(({ key }) => key === openKey)!;
