// The 2D views paint on canvases alone, but reach for a few of a page's globals to make them.
import { createRequire } from 'node:module';
import { skia } from './paint-host';

const LABEL_FONT = '@fontsource/inter/files/inter-latin-600-normal.woff';

/** Lends Skia's in their place, for as long as `work` runs. */
export async function withCanvasGlobals<Result>(work: () => Promise<Result>): Promise<Result> {
  const { createCanvas, DOMMatrix, GlobalFonts, Image, ImageData, Path2D } = skia();
  if (!GlobalFonts.has('Inter'))
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(LABEL_FONT), 'Inter');
  const document = { createElement: () => createCanvas(1, 1) };
  const lent = { document, devicePixelRatio: 1, DOMMatrix, Image, ImageData, Path2D };
  Object.assign(globalThis, lent);
  try {
    return await work();
  } finally {
    for (const name of Object.keys(lent)) Reflect.deleteProperty(globalThis, name);
  }
}
