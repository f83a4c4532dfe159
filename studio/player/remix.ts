import { encodeLink, refuseLink, type LinkedDocument } from '../engine/document/link';
import { isObject } from '../engine/document/pointer';
import type { RecipeDocument } from '../engine/theme/protocol';

/** Opens a copy in the studio, if there is one and the copy fits in a link. */
export function remixLink(
  original: LinkedDocument,
  studioUrl: string | undefined,
  library: unknown[],
): string | undefined {
  const remix = { ...original, remixedFrom: original.id };
  // The studio checks them, and explains what is wrong with any.
  const recipes = library.filter(isObject) as unknown as RecipeDocument[];
  return studioUrl && !refuseLink(remix, recipes) ? encodeLink(remix, studioUrl, 'edit', recipes) : undefined;
}
