// Where one document names a theme or a skin.
import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { Kind, StudioDocument } from '../store';
import { identify } from './naming';

const PLACES: Partial<Record<Kind, string[][]>> = {
  theme: [['theme'], ['extends']],
  skin: [['skin'], ['night', 'skin']],
};

/** The strings in a text that name that id, from last to first. A syntax error elsewhere in it hides none. */
function referencesIn(text: string, kind: Kind, id: string): Node[] {
  const root = PLACES[kind] && text.includes(`"${id}"`) ? parseTree(text) : undefined;
  if (!root) return [];
  return PLACES[kind]!.flatMap((path) => findNodeAtLocation(root, path) ?? [])
    .filter(({ value }) => value === id)
    .sort((a, b) => b.offset - a.offset);
}

/** Changes those strings, and no other character. */
export const redirected = (text: string, kind: Kind, from: string, to: string): string =>
  referencesIn(text, kind, from).reduce(
    (result, { offset, length }) =>
      result.slice(0, offset) + JSON.stringify(to) + result.slice(offset + length),
    text,
  );

/** What ships with the studio names only built-ins, until it is edited. */
export const mayName = (document: StudioDocument, target: StudioDocument): boolean =>
  document.key !== target.key && document.text !== document.original;

/** Whether its id leads to it: of two that share one, the first is meant. */
export function holdsItsId(documents: readonly StudioDocument[], target: StudioDocument): boolean {
  const { id } = identify(target);
  const holder = documents.find(
    (each) => each.kind === target.kind && !each.builtIn && identify(each).id === id,
  );
  return id !== undefined && holder?.key === target.key;
}

export function documentsNaming(
  documents: readonly StudioDocument[],
  target: StudioDocument,
): StudioDocument[] {
  if (!holdsItsId(documents, target)) return [];
  const id = identify(target).id!;
  return documents.filter(
    (each) => mayName(each, target) && referencesIn(each.text, target.kind, id).length > 0,
  );
}
