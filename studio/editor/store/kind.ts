import { kindOf } from '../../engine/document/header';
import { isObject } from '../../engine/document/pointer';
import { glimpse, jsonIn } from './syntax';

/** The kinds of document that the studio holds. `../kinds` has a module for each. */
export const KIND_NAMES = ['level', 'board', 'theme', 'skin'] as const;

export type Kind = (typeof KIND_NAMES)[number];

export const asKind = (name: unknown): Kind | undefined => KIND_NAMES.find((kind) => kind === name);

/** The kind of a text that is new to the studio, however broken it is. */
export const guessKind = (text: string): Kind =>
  asKind(kindOf(jsonIn(text)) ?? glimpse(text, 'kind')) ?? 'level';

/** Only a whole text that names another kind changes a document's, so that none changes while it is half typed. */
export function kindAfterEdit(text: string, before: Kind): Kind {
  const json = jsonIn(text);
  return asKind(isObject(json) && json.kind) ?? before;
}
