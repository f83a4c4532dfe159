// The first turn moves `steps` into a segment, and removing it moves them back. Edits carry values, and no comments.
import { findNodeAtLocation, getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { applyJsonEdits, type JsonEdit } from '../../../../engine/document/edit';
import { lineIndent, splice } from '../../../../engine/document/members';
import { toPointer } from '../../../../engine/document/pointer';

const PLAIN = ['steps'];
const IN_SEGMENT = ['segments', 0, 'steps'];

function firstSteps(text: string): { path: typeof IN_SEGMENT; list: Node | undefined } {
  const root = parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true })!;
  const list = findNodeAtLocation(root, IN_SEGMENT);
  return list ? { path: IN_SEGMENT, list } : { path: PLAIN, list: findNodeAtLocation(root, PLAIN) };
}

/** Applies the edits of a turn. If they move a list of steps that has comments, it goes as it was written. */
export function applyKeepingComments(text: string, edits: readonly JsonEdit[]): string {
  const edited = applyJsonEdits(text, edits);
  const [{ list: was, path: from }, { list: now, path: to }] = [firstSteps(text), firstSteps(edited)];
  if (!was || !now || from === to) return edited;
  const written = text.slice(was.offset, was.offset + was.length);
  if (!/\/[/*]/.test(written)) return edited;

  const indented = written.replaceAll(
    `\n${lineIndent(text, was.offset)}`,
    `\n${lineIndent(edited, now.offset)}`,
  );
  const moved = splice(edited, now.offset, now.offset + now.length, indented);
  // The two lists differ by the pivot, at most.
  const [before, after] = [was.children!, now.children!];
  const last = toPointer([...to, Math.max(before.length, after.length) - 1]);
  if (after.length < before.length) return applyJsonEdits(moved, [{ op: 'remove', pointer: last }]);
  if (after.length === before.length) return moved;
  return applyJsonEdits(moved, [{ op: 'insert', pointer: last, value: getNodeValue(after.at(-1)!) }]);
}
