import type { StudioDocument } from '../store';
import { glimpse, jsonIn } from '../store/syntax';
import { localised, strings } from '../strings';

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

/** What a text calls itself, however broken it is. */
export function identify(text: string): { id: string | undefined; name: string } {
  const json = (jsonIn(text) ?? { id: glimpse(text, 'id'), name: glimpse(text, 'name') }) as Record<
    string,
    string
  >;
  const id = isText(json.id) ? json.id : undefined;
  const name = localised(json.name ?? undefined);
  return { id, name: isText(name) ? name : (id ?? strings.untitled) };
}

const names = new WeakMap<StudioDocument, string>();

/** Remembered, since the list asks for every document's name at every change. */
export function nameOf(document: StudioDocument): string {
  if (!names.has(document)) names.set(document, identify(document.text).name);
  return names.get(document)!;
}

/** `wanted` if it is free, or else the first free one of `wanted 2`, `wanted 3`… */
export function unused(wanted: string, separator: string, taken: readonly (string | undefined)[]): string {
  let candidate = wanted;
  for (let number = 2; taken.includes(candidate); number++) candidate = `${wanted}${separator}${number}`;
  return candidate;
}
