import { encode, renderSVG } from 'uqr';
import { newSheet } from '../../views/canvas/pen';

/** In bytes: what the largest code holds at the lowest error correction. A link is all ASCII. */
export const QR_CAPACITY = 2953;
/** The quiet zone is the standard's four modules. Spare room goes to error correction. */
const OPTIONS = { ecc: 'L', boostEcc: true, border: 4 } as const;
const LEAST_PNG_PX = 1000;

export interface QrCode {
  /** Rows of modules, with the quiet zone. True is dark. */
  modules: boolean[][];
  svg: string;
}

/** Nothing if the link is too long for one. */
export function qrCodeOf(link: string): QrCode | undefined {
  if (link.length > QR_CAPACITY) return undefined;
  const svg = renderSVG(link, OPTIONS).replace('<svg', '<svg shape-rendering="crispEdges"');
  return { modules: encode(link, OPTIONS).data, svg };
}

export function pngOf({ modules }: QrCode): Promise<Blob> {
  const pitch = Math.ceil(LEAST_PNG_PX / modules.length);
  const side = pitch * modules.length;
  const pen = newSheet(side, side);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = '#000';
  modules.forEach((row, y) =>
    row.forEach((isDark, x) => isDark && pen.fillRect(x * pitch, y * pitch, pitch, pitch)),
  );
  return new Promise((resolve) => pen.canvas.toBlob((blob) => resolve(blob!)));
}
