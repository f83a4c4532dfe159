import { useMemo } from 'react';
import { encodeLink, refuseLink, type LinkedDocument, type LinkMode } from '../../engine/document/link';
import { neededBy } from '../../engine/document/needs';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { openDocumentOf, useStudio } from '../store';
import { splitLibrary } from '../store/library';
import { addressesOf, useNeededPlugins, type NeededPlugin } from './needed-plugins';

/** Past this, a link is too long to paste anywhere with confidence. */
const LONGEST_LINK = 64_000;

export const holdsImage = (recipes: readonly RecipeDocument[]): boolean =>
  JSON.stringify(recipes).includes('"data:image/');

interface Links {
  /** Left out if the document is too large for one. */
  links: Record<LinkMode, string> | undefined;
  /** The author's themes and skins that go with it. */
  needs: RecipeDocument[];
  plugins: NeededPlugin[];
}

export function useLinks(document: LinkedDocument, root: string): Links {
  const library = useStudio((state) => state.library);
  const needs = useMemo(() => {
    const state = useStudio.getState();
    const { own, builtIns } = splitLibrary({ ...state, library });
    return openDocumentOf(state).builtIn ? [] : neededBy(document, own, builtIns);
  }, [document, library]);
  const plugins = useNeededPlugins(document, needs);
  // Made once, with no site before them, since an image takes a while to pack.
  const fragments = useMemo(() => {
    const addresses = addressesOf(plugins);
    const fragment = (mode: LinkMode): string => encodeLink(document, '', mode, needs, addresses);
    const edit = refuseLink(document, needs, addresses) ? undefined : fragment('edit');
    return edit !== undefined && edit.length <= LONGEST_LINK ? { edit, play: fragment('play') } : undefined;
  }, [document, needs, plugins]);
  return { needs, plugins, links: fragments && { play: root + fragments.play, edit: root + fragments.edit } };
}
