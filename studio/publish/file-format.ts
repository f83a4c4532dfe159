// What a playable HTML file carries in its page. Released files must keep opening in the studio.
import type { BoardDocument } from '../engine/board/document';
import type { LevelDocument } from '../engine/level/document';
import type { PackDocument } from '../engine/registry/pack-schema';
import type { RecipeDocument } from '../engine/theme/protocol';
import type { PackedSwatches } from '../views/dress/packed';
import type { PackedDressing } from '../views/table/packed-dressing';
import type { Look } from './looks';
import type { Publication } from './publication';

export const FILE_VERSION = 1;

/** The opening tag of the element that holds it, as JSON. */
export const SLOT = '<script type="application/json" id="playproof-level">';

interface Carried extends Pick<Publication, 'modules' | 'addresses' | 'studioUrl'> {
  /** The first playable files have neither this nor `sources`. */
  version: number;
  /** The author's own themes and skins, for Remix. */
  library: RecipeDocument[];
  /** A zip of the files as they were written, in base64. Only the studio reads it. */
  sources: string;
}

export interface CarriedSingle extends Carried, Look {
  level?: LevelDocument;
  board?: BoardDocument;
}

export interface CarriedItem {
  /** What follows the `#` that opens it: its id, with a number if another has that. */
  address: string;
  document: LevelDocument | BoardDocument;
  /** These three are places in the pack's `swatches`, `paintings` and `library`. */
  swatches?: number;
  dressing?: Record<keyof PackedDressing, number>;
  library: number[];
}

export interface CarriedPack extends Carried {
  pack: Pick<PackDocument, 'name' | 'brief' | 'author' | 'license'> & { id: string };
  items: CarriedItem[];
  swatches: PackedSwatches[];
  /** Boards' themes, and the sides of their skins. */
  paintings: PackedDressing[keyof PackedDressing][];
}
