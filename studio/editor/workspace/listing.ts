// What the lists show of every document. It stays the same object through any edit that changes none of it.
import { create } from 'zustand';
import { useStudio, type Kind, type StudioDocument } from '../store';
import { nameOf } from './naming';
import { isInPack } from './pack';

export interface Listed {
  key: string;
  kind: Kind;
  name: string;
  /** Not an example or a built-in. */
  isInPack: boolean;
}

const listed = (document: StudioDocument): Listed => ({
  key: document.key,
  kind: document.kind,
  name: nameOf(document),
  isInPack: isInPack(document),
});

const listsAlike = (a: StudioDocument, b: StudioDocument): boolean =>
  a === b || (a.key === b.key && a.kind === b.kind && isInPack(a) === isInPack(b) && nameOf(a) === nameOf(b));

export const useListing = create<{ listing: readonly Listed[] }>(() => ({
  listing: useStudio.getState().documents.map(listed),
}));

useStudio.subscribe(({ documents }, { documents: before }) => {
  if (documents === before) return;
  if (documents.length === before.length && documents.every((each, at) => listsAlike(each, before[at])))
    return;
  useListing.setState({ listing: documents.map(listed) });
});
