import type { PaintHost } from '../../engine/theme/paint/host';
import { breathe } from './breathe';

/** What only text and images need. It is large, so a host may fetch it on first use. */
export type PaintExtras = Pick<PaintHost, 'decodeImage' | 'loadFont'>;

export const createBrowserPaintHost = (extras: () => Promise<PaintExtras>): PaintHost => ({
  // Reading often keeps the canvas off the GPU, whose pixels would differ from Node's.
  blank: (size) => new OffscreenCanvas(size, size).getContext('2d', { willReadFrequently: true })!,
  decodeImage: async (src) => (await extras()).decodeImage(src),
  loadFont: async () => (await extras()).loadFont(),
  breathe,
});
