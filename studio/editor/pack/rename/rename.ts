// A rename is one entry in the renamed document's history. What names it follows, through undo and redo too.
import type { JsonEdit } from '../../../engine/document/edit';
import { isObject, toPointer } from '../../../engine/document/pointer';
import { slugOf } from '../../../engine/document/slug';
import { identifier } from '../../../engine/registry/document-schema';
import { openDocumentOf, useStudio, type StudioDocument } from '../../store';
import { jsonIn } from '../../store/syntax';
import { LANGUAGE } from '../../strings';
import { findDocument } from '../../workspace/find-document';
import { identify, nameOf, unused, type Identity } from '../../workspace/naming';
import { documentsNaming, holdsItsId, mayName, redirected } from '../../workspace/references';
import { strings } from '../strings';
import { rewriteThroughout } from './rewrite-history';

const words = strings.rename;
const { pattern, maxLength } = identifier('', '');
const VALID_ID = new RegExp(pattern!);

const rivalsOf = (document: StudioDocument): StudioDocument[] =>
  useStudio.getState().documents.filter(({ key, kind }) => kind === document.kind && key !== document.key);

/** Why the document cannot take that id, if it cannot. */
export function refuseId(document: StudioDocument, id: string): string | undefined {
  if (id === identify(document).id) return undefined;
  if (!VALID_ID.test(id)) return words.badId;
  if (id.length > maxLength!) return words.longId(maxLength!);
  const holder = rivalsOf(document).find((each) => identify(each).id === id);
  return holder && words.takenId(nameOf(holder));
}

/** The id that goes with a new name. One that the author chose apart from the name stays. */
export function idForName(document: StudioDocument, name: string): string {
  const { id = '', name: before } = identify(document);
  const isDerived = id === '' || id === slugOf(before) || /^untitled(-\d+)?$/.test(id);
  const slug = slugOf(name);
  if (!isDerived || name === before || !VALID_ID.test(slug)) return id;
  const taken = rivalsOf(document).map((each) => identify(each).id);
  return unused(slug, '-', taken);
}

/** For each renamed document, the ids that its references have followed it through, and the one that they name now. */
const trails = new Map<string, { ids: Set<string>; named: string }>();

/**
 * The change goes into the others' earlier texts too, and is no step of their own: so no undo there can bring back an
 * id that has gone.
 */
function followOpenDocument(): void {
  const studio = useStudio.getState();
  const trail = trails.get(studio.openKey);
  if (!trail) return;
  const target = openDocumentOf(studio);
  const [from, to] = [trail.named, identify(target).id];
  if (to === undefined || to === from || !trail.ids.has(to)) return;
  trail.named = to;
  useStudio.setState({
    documents: studio.documents.map((each) =>
      mayName(each, target)
        ? rewriteThroughout(each, (text) => redirected(text, target.kind, from, to))
        : each,
    ),
  });
}

useStudio.subscribe(({ text }, before) => text !== before.text && followOpenDocument());

/** Of a name in several languages, the one that is shown changes. */
function namePointer(name: unknown): string {
  if (!isObject(name)) return '/name';
  return toPointer(['name', LANGUAGE in name ? LANGUAGE : (Object.keys(name)[0] ?? LANGUAGE)]);
}

/** Opens the document and renames it. Gives those that follow it. Throws if its text is broken or the id is refused. */
export function renameDocument(key: string, { id, name }: Identity): StudioDocument[] {
  const document = findDocument(key);
  const json = document && jsonIn(document.text);
  if (!document || !isObject(json)) throw new Error(words.broken);
  const refusal = refuseId(document, id);
  if (refusal) throw new Error(refusal);

  const { documents, open, edit } = useStudio.getState();
  const before = identify(document);
  const edits: JsonEdit[] = [];
  if (id !== before.id) edits.push({ op: 'set', pointer: '/id', value: id });
  if (name !== before.name) edits.push({ op: 'set', pointer: namePointer(json.name), value: name });
  if (id !== before.id && holdsItsId(documents, document))
    trails.set(key, { ids: new Set([...(trails.get(key)?.ids ?? []), before.id!, id]), named: before.id! });
  open(key);
  if (edits.length > 0) edit(edits);
  return id === before.id ? [] : documentsNaming(documents, document);
}
