// What a keeper can do with a submission. Each gives back the way to undo it.
import { applyJsonEdits, type JsonEdit } from '../../../engine/document/edit';
import { formatDocument } from '../../../engine/document/format';
import { isRecipeKind } from '../../../engine/document/header';
import { valueAt, type JsonObject } from '../../../engine/document/pointer';
import type { RecipeReader } from '../../../engine/document/read-recipe';
import { useStudio, type StudioDocument } from '../../store';
import { record } from '../../store/history';
import { splitLibrary } from '../../store/library';
import { jsonIn } from '../../store/syntax';
import { adopt } from '../../workspace/adopt';
import { addDraft, findDocument } from '../../workspace/documents';
import { identify, unused } from '../../workspace/naming';
import { isInPack } from '../../workspace/pack';
import { carriedBy } from '../judging/judge';
import { packVersionOf } from '../judging/versions';
import { putSubmissions } from './queue';
import { labelOf, type Parcel, type Submission } from './submission';

export interface Placing {
  document: StudioDocument;
  /** `held` when the studio had that very document already. */
  how: 'added' | 'replaced' | 'held';
  /** The themes and skins that were added for it. */
  carried: StudioDocument[];
  undo(): void;
}

/** All that making room for a document may change in it. */
const MOVABLE = ['/id', '/name', '/theme', '/extends', '/skin', '/night/skin'];

/** As small edits, so that a file keeps its comments. */
function rewritten(text: string, sent: JsonObject, placed: JsonObject): string {
  const edits = MOVABLE.flatMap((pointer): JsonEdit[] => {
    const value = valueAt(placed, pointer);
    return typeof value === 'string' && value !== valueAt(sent, pointer)
      ? [{ op: 'set', pointer, value }]
      : [];
  });
  return edits.length > 0 ? applyJsonEdits(text, edits) : text;
}

/** An entry in the document's own history, so that Undo takes it back there too. */
function replaceText(key: string, text: string): void {
  const document = findDocument(key);
  if (!document) return;
  const [before, after] = [document.text, text].map((each) => ({ text: each, selection: undefined }));
  useStudio
    .getState()
    .put({ ...document, text, history: record(document.history, before, after, Date.now()) });
}

/** Puts it in the pack, with the themes that it carries. Unless it `replaces` the one with its id, it gets a free id. */
export function placeInPack(
  submission: Parcel,
  read: RecipeReader,
  { replaces }: { replaces: boolean },
): Placing {
  const studio = useStudio.getState();
  const old = replaces ? packVersionOf(submission, studio.documents) : undefined;
  const { kind, id } = labelOf(submission);
  const isOld = (other: { kind: string; id?: string }): boolean =>
    !!old && other.kind === kind && other.id === id;
  const idsOf = (wanted: string | undefined): (string | undefined)[] =>
    studio.documents
      .filter((each) => each.kind === wanted && (isRecipeKind(wanted) || isInPack(each)))
      .map((each) => identify(each).id)
      .filter((each) => !isOld({ kind: wanted!, id: each }));

  const sent = jsonIn(submission.text) as JsonObject | undefined;
  const { own, builtIns } = splitLibrary(studio);
  const holdings = { own: own.filter((each) => !isOld(each)), builtIns, ids: idsOf };
  const adoption = sent && kind ? adopt(sent, carriedBy(submission, read).recipes, holdings) : undefined;
  const freeId = !isRecipeKind(kind) && id !== undefined && { id: unused(id, '-', idsOf(kind)) };
  const text = adoption
    ? rewritten(submission.text, sent!, { ...adoption.document, ...freeId })
    : submission.text;

  const carried = (adoption?.added ?? []).map((recipe) => addDraft(formatDocument(recipe), { opens: false }));
  const held = old
    ? old.text === text && old
    : adoption?.held &&
      studio.documents.findLast((each) => each.kind === kind && identify(each).id === adoption.held!.id);
  if (old && !held) replaceText(old.key, text);
  const document = held || (old ? findDocument(old.key)! : addDraft(text, { opens: false }));
  const how = held ? 'held' : old ? 'replaced' : 'added';
  return {
    document,
    how,
    carried,
    undo() {
      if (how === 'replaced') replaceText(document.key, old!.text);
      for (const { key } of how === 'added' ? [document, ...carried] : carried)
        useStudio.getState().remove(key);
    },
  };
}

export function accept(submission: Submission, read: RecipeReader, options: { replaces: boolean }): Placing {
  const placing = placeInPack(submission, read, options);
  putSubmissions([{ ...submission, standing: 'accepted', acceptedAs: identify(placing.document).id }]);
  return {
    ...placing,
    undo() {
      placing.undo();
      putSubmissions([submission]);
    },
  };
}

export function setStanding(
  submissions: readonly Submission[],
  standing: 'waiting' | 'dismissed',
): () => void {
  putSubmissions(submissions.map((each) => ({ ...each, standing, acceptedAs: undefined })));
  return () => putSubmissions(submissions);
}
