import { useMemo } from 'react';
import { encodeLink, refuseLink, type LinkedDocument, type LinkMode } from '../../engine/document/link';
import { neededBy } from '../../engine/document/needs';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { openDocumentOf, useStudio } from '../store';
import { splitLibrary } from '../store/library';

/** Past this, a link is too long to paste anywhere with confidence. */
const LONGEST_LINK = 64_000;

export const holdsImage = (recipes: readonly RecipeDocument[]): boolean =>
  JSON.stringify(recipes).includes('"data:image/');

/** The links to a document, unless it is too large for one, and the author's themes and skins that go with it. */
export function useLinks(
  document: LinkedDocument,
  root: string,
): { links: Record<LinkMode, string> | undefined; needs: RecipeDocument[] } {
  const library = useStudio((state) => state.library);
  const { fragments, needs } = useMemo(() => {
    const state = useStudio.getState();
    const { own, builtIns } = splitLibrary({ ...state, library });
    const needs = openDocumentOf(state).builtIn ? [] : neededBy(document, own, builtIns);
    // Made once, with no site before them, since an image takes a while to pack.
    const edit = refuseLink(document, needs) ? undefined : encodeLink(document, '', 'edit', needs);
    const fits = edit !== undefined && edit.length <= LONGEST_LINK;
    return { needs, fragments: fits ? { edit, play: encodeLink(document, '', 'play', needs) } : undefined };
  }, [document, library]);
  return { needs, links: fragments && { play: root + fragments.play, edit: root + fragments.edit } };
}
