// What is published, once a host has gathered and accepted it. The command line and the studio each make one:
// `withLooks` and `paintLook` (looks.ts) paint its themes, and `assemble` finishes it.
import type { BoardDocument } from '../engine/board/document';
import type { LevelDocument, Witness } from '../engine/level/document';
import type { PluginAddress, PluginModule } from '../engine/plugin/module';
import type { PackDocument } from '../engine/registry/pack-schema';
import type { ExportedFile } from '../engine/registry/exporter';
import type { RecipeDocument } from '../engine/theme/protocol';
import type { PackedSwatches } from '../views/dress/packed';
import type { PackedDressing } from '../views/table/packed-dressing';

export interface PublishedItem {
  /** A level holds its pack's physics. */
  document: LevelDocument | BoardDocument;
  witness?: Witness;
  /** A level's theme, painted. Items of one theme share the object. */
  swatches?: PackedSwatches;
  /** A board's theme and skin, painted. */
  dressing?: PackedDressing;
  /** The author's own recipes that it needs, for Remix. */
  library: RecipeDocument[];
}

export interface Publication {
  /** Left out for a single level or board. */
  pack?: PackDocument;
  /** In the order of play. */
  items: PublishedItem[];
  /** The trusted plugins that the items need. */
  modules: (PluginModule & { name: string })[];
  addresses: PluginAddress[];
  /** The documents as their author wrote them, by their paths in the pack, and the plugins that they name. */
  sources: ExportedFile[];
  /** Where Remix leads. */
  studioUrl?: string;
}

export interface PublishHost {
  /** A file of the built studio, such as `play/standalone.html`. */
  asset(path: string): Promise<Uint8Array>;
  onProgress?(done: number, total: number): void;
  signal?: AbortSignal;
}

/** Its message is for the author. */
export class PublishError extends Error {}
