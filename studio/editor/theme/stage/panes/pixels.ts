import type { MapName, Maps, Pixels } from '../../../../engine/theme/paint/painter';

/** The height, in px, that is shown as white. Its opposite is black. */
const WHITE_HEIGHT = 8;

/** Any map as a picture: those with one channel in grey. */
export function visible(map: Maps[MapName]): Pixels {
  if (map instanceof Uint8ClampedArray) return map;
  const [zero, gain] = map instanceof Float32Array ? [127.5, 127.5 / WHITE_HEIGHT] : [0, 1];
  const pixels = new Uint8ClampedArray(map.length * 4).fill(255);
  for (let at = 0; at < map.length; at++)
    pixels[at * 4] = pixels[at * 4 + 1] = pixels[at * 4 + 2] = zero + map[at] * gain;
  return pixels;
}

export function showPixels(canvas: HTMLCanvasElement, pixels: Pixels, size: number, repeats = 1): void {
  if (canvas.width !== size * repeats || canvas.height !== size * repeats)
    canvas.width = canvas.height = size * repeats;
  const [pen, image] = [canvas.getContext('2d')!, new ImageData(pixels, size, size)];
  for (let at = 0; at < repeats * repeats; at++)
    pen.putImageData(image, (at % repeats) * size, Math.floor(at / repeats) * size);
}
