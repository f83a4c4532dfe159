import { encodeLink, refuseLink, type LinkedDocument } from '../engine/document/link';
import { isObject } from '../engine/document/pointer';
import type { PluginAddress } from '../engine/plugin/module';
import type { RecipeDocument } from '../engine/theme/protocol';

/** What came with a level or a board, and goes with a remix of it. */
export interface Origin {
  /** The root of a site where it can be remixed. */
  studioUrl: string | undefined;
  /** Its themes and skins, unchecked. */
  library: unknown[];
  /** Of its published plugins. */
  addresses?: PluginAddress[];
}

/** Opens a copy in the studio, if there is one and the copy fits in a link. */
export function remixLink(
  original: LinkedDocument,
  { studioUrl, library, addresses }: Origin,
): string | undefined {
  const remix = { ...original, remixedFrom: original.id };
  // The studio checks them, and explains what is wrong with any.
  const recipes = library.filter(isObject) as unknown as RecipeDocument[];
  return studioUrl && !refuseLink(remix, recipes, addresses)
    ? encodeLink(remix, studioUrl, 'edit', recipes, addresses)
    : undefined;
}
