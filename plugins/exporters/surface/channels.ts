// Packs maps into the channels of one image.

/** One byte for each pixel, or one byte for them all. */
export type Channel = number | { bytes: ArrayLike<number>; first: number; stride: number; inverted: boolean };

export const grey = (bytes: ArrayLike<number>, inverted = false): Channel => ({
  bytes,
  first: 0,
  stride: 1,
  inverted,
});

/** The red, green and blue of a map with four bytes for each pixel. */
export const colorOf = (bytes: ArrayLike<number>, { invertsGreen = false } = {}): Channel[] =>
  [0, 1, 2].map((first) => ({ bytes, first, stride: 4, inverted: invertsGreen && first === 1 }));

export function pack(
  size: number,
  channels: readonly Channel[],
): { width: number; height: number; data: Uint8Array } {
  const step = channels.length;
  const data = new Uint8Array(size * size * step);
  channels.forEach((channel, place) => {
    if (typeof channel === 'number') {
      for (let at = place; at < data.length; at += step) data[at] = channel;
      return;
    }
    const { bytes, first, stride } = channel;
    const flip = channel.inverted ? 0xff : 0;
    for (let at = place, from = first; at < data.length; at += step, from += stride)
      data[at] = bytes[from] ^ flip;
  });
  return { width: size, height: size, data };
}

export function givesLight(emissive: ArrayLike<number>): boolean {
  for (let at = 0; at < emissive.length; at += 4)
    if (emissive[at] | emissive[at + 1] | emissive[at + 2]) return true;
  return false;
}
