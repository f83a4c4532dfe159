import cyrillic from '@fontsource/inter/files/inter-cyrillic-600-normal.woff?inline';
import greek from '@fontsource/inter/files/inter-greek-600-normal.woff?inline';
import latin from '@fontsource/inter/files/inter-latin-600-normal.woff?inline';
import latinExt from '@fontsource/inter/files/inter-latin-ext-600-normal.woff?inline';
import vietnamese from '@fontsource/inter/files/inter-vietnamese-600-normal.woff?inline';
import { bytesOf, damagedImage, imageBytes } from '../embedded-image';
import opentype from 'opentype.js';
import { createOutliner } from '../font';
import type { PaintExtras } from './paint-host';

export const paintExtras: PaintExtras = {
  decodeImage: async (src) =>
    createImageBitmap(new Blob([imageBytes(src)])).catch(() => Promise.reject(damagedImage())),
  loadFont: async () =>
    createOutliner(
      opentype,
      [latin, latinExt, greek, cyrillic, vietnamese].map((file) => bytesOf(file).buffer),
    ),
};
