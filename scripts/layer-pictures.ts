// Paints each layer type's example for docs/reference/layers.md.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { pictureOf } from '../studio/cli/picture';
import { builtInLayerTypes } from '../studio/hosts/built-in-layers';

const FOLDER = 'docs/images/layers';
const SIZE = 320;
const QUALITY = 82;
const SURFACE = ['#5d6878', '#3c4552'];

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const { key, example } of builtInLayerTypes) {
  const layers = [{ type: key, ...example }];
  const picture = await pictureOf(
    { kind: 'theme', version: 1, id: key, palette: { surface: SURFACE }, layers },
    [],
    { size: SIZE },
  );
  if ('refusal' in picture) throw new Error(picture.refusal.cause);
  const canvas = createCanvas(SIZE, SIZE);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(picture.bytes)), 0, 0);
  writeFileSync(`${FOLDER}/${key}.webp`, await canvas.encode('webp', QUALITY));
}
console.log(`Wrote ${builtInLayerTypes.length} pictures to ${FOLDER}`);
