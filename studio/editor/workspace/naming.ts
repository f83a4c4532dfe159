import type { JsonEdit } from '../../engine/document/edit';
import { isObject } from '../../engine/document/pointer';
import { LANGUAGE, localised, strings } from '../strings';
import { useShell } from '../shell/shell-state';
import type { Kind } from '../store/kind';
import { isRecipe } from '../store/library';
import type { StudioDocument } from '../store/state';
import { glimpse, jsonIn } from '../store/syntax';
import { stamped } from './id-stamp';

export interface Identity {
  id: string;
  name: string;
}

type Named = Pick<StudioDocument, 'kind' | 'text'>;

/** Leaves room for a number within the 100 characters that an id may have. */
const LONGEST_STEM = 90;

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

const identities = new WeakMap<Named, ReturnType<typeof identify>>();

/** The members that open a document, up to the first list, object or comment. */
const HEADER = /^\s*\{(\s*"[$\w]+"\s*:\s*("([^"\\\n]|\\.)*"|\d+)\s*,)+/;
const LONGEST_HEADER = 2000;

/** Most documents open with their id and name, so a large pack is listed without parsing it. */
function headerOf(text: string): object | undefined {
  const opening = HEADER.exec(text.slice(0, LONGEST_HEADER))?.[0];
  try {
    const header = opening && (JSON.parse(`${opening.slice(0, -1)}}`) as object);
    return header && 'id' in header && ('name' in header || !text.includes('"name"')) ? header : undefined;
  } catch {
    return undefined;
  }
}

/** What a document calls itself, however broken it is. Remembered, since the list asks at every change. */
export function identify(document: Named): { id: string | undefined; name: string } {
  const { kind, text } = document;
  if (identities.has(document)) return identities.get(document)!;
  const json = (headerOf(text) ??
    jsonIn(text) ?? { id: glimpse(text, 'id'), name: glimpse(text, 'name') }) as Record<string, string>;
  const id = isText(json.id) ? json.id : undefined;
  const name = localised(json.name ?? undefined);
  const identity = { id, name: isText(name) ? name : (id ?? strings.kinds[kind].untitled) };
  identities.set(document, identity);
  return identity;
}

export const nameOf = (document: Named): string => identify(document).name;

/** `wanted`, and then `wanted 2`, `wanted 3`… */
export const numbered = (wanted: string, separator: string, number: number): string =>
  number === 1 ? wanted : `${wanted.slice(0, LONGEST_STEM)}${separator}${number}`;

/** The first of those that is free. */
export function unused(wanted: string, separator: string, taken: readonly (string | undefined)[]): string {
  let number = 1;
  while (taken.includes(numbered(wanted, separator, number))) number++;
  return numbered(wanted, separator, number);
}

/** The nearest id and name that no document of that kind has. `isRare` is for an id that comes from a seed. */
export function unusedIdentity(
  documents: readonly StudioDocument[],
  kind: Kind,
  wanted: Identity,
  { isRare = false } = {},
): Identity {
  const taken = documents.filter((document) => document.kind === kind).map(identify);
  const [ids, names] = [taken.map(({ id }) => id), taken.map(({ name }) => name)];
  // A folder may be on a branch, whose siblings' ids cannot be seen.
  const id = useShell.getState().home && !isRare ? stamped(wanted.id) : wanted.id.slice(0, LONGEST_STEM);
  return { id: unused(id, '-', ids), name: unused(wanted.name, ' ', names) };
}

/** The edits that give a copy an id and a name of its own. That of a theme or skin also says where it is from. */
export function copyEdits(documents: readonly StudioDocument[], source: StudioDocument): JsonEdit[] {
  const json = jsonIn(source.text);
  if (!isObject(json)) return [];
  const { id: sourceId = 'untitled', name: sourceName } = identify(source);
  const wanted = { id: `${sourceId}-copy`, name: strings.copyOf(sourceName) };
  const { id, name } = unusedIdentity(documents, source.kind, wanted);
  const edits: JsonEdit[] = [
    { op: 'set', pointer: '/id', value: id },
    { op: 'set', pointer: isObject(json.name) ? `/name/${LANGUAGE}` : '/name', value: name },
  ];
  // That path leads to a schema only from where the example was written.
  if (source.original !== undefined && '$schema' in json) edits.push({ op: 'remove', pointer: '/$schema' });
  const namesSource = source.builtIn !== undefined || (isRecipe(source) && !json.remixedFrom);
  return namesSource ? [...edits, { op: 'set', pointer: '/remixedFrom', value: sourceId }] : edits;
}
