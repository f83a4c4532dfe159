// Bounds an answer before its shape is looked at: a small message can hold one list a million times, or itself.

/** A board of a million cells, each with a piece, comes to five million. */
const MOST_VALUES = 8_000_000;
/** All seven maps of the largest texture come to 370 MB. */
const MOST_BYTES = 512 * 2 ** 20;
const DEEPEST = 64;

export function weightFlaw(answer: unknown): string | undefined {
  let [values, bytes] = [1, 0];

  function flawIn(value: unknown, depth: number): string | undefined {
    if (typeof value === 'string') bytes += value.length;
    else if (ArrayBuffer.isView(value)) bytes += value.buffer.byteLength;
    else if (typeof value === 'object' && value !== null) {
      const isList = Array.isArray(value);
      if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return 'it is not plain data';
      if (depth === DEEPEST) return 'it nests too deeply';
      const items: unknown[] = isList ? value : Object.values(value);
      if ((values += items.length) > MOST_VALUES) return 'it is too large';
      for (const item of items) {
        const flaw = flawIn(item, depth + 1);
        if (flaw) return flaw;
      }
    }
    return bytes > MOST_BYTES ? 'it is too large' : undefined;
  }

  return flawIn(answer, 0);
}
