// Reading an image file. The browser decodes, scales and encodes it away from the page's thread.
import { pickFiles } from '../../../../hosts/browser/files';
import { imageMeta } from 'image-meta';
import { notify } from '../../../notices/notices';
import { strings } from '../strings';

const LONGEST_SIDE = 1024;
/** Small enough for several to fit in a link. */
const MOST_BYTES = 160_000;
const SAMPLE_SIDE = 64;
const EMBEDDABLE: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' };

export const pickImage = async (): Promise<File | undefined> => (await pickFiles('image/*'))[0];

/** Unset, with the reason told, for a file that is no image. */
async function decode(file: File, options?: ImageBitmapOptions): Promise<ImageBitmap | undefined> {
  try {
    return await createImageBitmap(file, options);
  } catch {
    notify({ message: strings.image.refused(file.name), detail: strings.image.refusedFix, isError: true });
    return undefined;
  }
}

function drawn(bitmap: ImageBitmap): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pen;
}

/** A few thousand of its pixels. */
export async function samplePixels(file: File): Promise<Uint8ClampedArray | undefined> {
  const bitmap = await decode(file, {
    resizeWidth: SAMPLE_SIDE,
    resizeHeight: SAMPLE_SIDE,
    resizeQuality: 'low',
  });
  return bitmap && drawn(bitmap).getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE).data;
}

const addressOf = (blob: Blob): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(blob);
  });

/** By its bytes, as a name may lie. Unset for a photo that a tag turns, since hosts differ on those. */
async function embeddableType(file: File): Promise<string | undefined> {
  try {
    const { type = '', orientation = 1 } = imageMeta(new Uint8Array(await file.arrayBuffer()));
    return orientation === 1 ? EMBEDDABLE[type] : undefined;
  } catch {
    return undefined;
  }
}

/** As a `data:` address. A small PNG, JPEG or WebP is kept byte for byte. */
export async function embedImage(file: File): Promise<string | undefined> {
  const bitmap = await decode(file);
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  bitmap.close();
  const longest = Math.max(width, height);
  const type = file.size <= MOST_BYTES && longest <= LONGEST_SIDE && (await embeddableType(file));
  if (type) return addressOf(new Blob([file], { type }));

  for (let scale = Math.min(1, LONGEST_SIDE / longest); ; scale *= 0.75) {
    const [resizeWidth, resizeHeight] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    const smaller = await decode(file, { resizeWidth, resizeHeight, resizeQuality: 'high' });
    if (!smaller) return undefined;
    const blob = await drawn(smaller).canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
    if (blob.size > MOST_BYTES) continue;
    if (scale < 1) notify({ message: strings.image.scaled(file.name, resizeWidth, resizeHeight) });
    return addressOf(blob);
  }
}

export async function chooseImage(): Promise<string | undefined> {
  const file = await pickImage();
  return file && embedImage(file);
}
