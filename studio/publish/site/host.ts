import type { Outliner } from '../../engine/theme/paint/host';
import type { Opening } from '../opening';
import type { PublishedItem, PublishHost } from '../publication';

export interface SiteHost extends PublishHost {
  /** A `PaintHost`'s, for the titles in share images. In a browser, that of `paintExtras`. */
  loadFont(): Promise<Outliner>;
  /**
   * Asked only of a document that names a plugin, for its picture. In a browser, what `level.open` or `board.open`
   * gives in a sandbox of the publication's `modules`.
   */
  openWithPlugins(document: PublishedItem['document']): Promise<Opening>;
}
