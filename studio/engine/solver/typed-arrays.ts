type Numbers = Float64Array | Int32Array;

/** The same array if it holds `length` numbers, else a copy twice that long. */
export function withRoom<List extends Numbers>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(length * 2);
  longer.set(list);
  return longer;
}
