// Stands in for the font and the image reader, which would make each worker's script several times larger.
import type { PaintExtras } from '../../../hosts/browser/paint-host';
import { loadPart } from './part';

declare function importScripts(address: string): void;
/** What the script defines. */
declare const playproofPart: { paintExtras: PaintExtras };

let loading: Promise<PaintExtras> | undefined;

async function load(): Promise<PaintExtras> {
  const script = (await loadPart('paint-extras')) as string;
  importScripts(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  return playproofPart.paintExtras;
}

export const paintExtras: PaintExtras = {
  decodeImage: async (src) => (await (loading ??= load())).decodeImage(src),
  loadFont: async () => (await (loading ??= load())).loadFont(),
};
