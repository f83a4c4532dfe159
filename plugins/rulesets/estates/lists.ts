// A state's lists are sorted and never changed, so that equal holdings have equal keys.

export const sorted = (list: readonly number[]): number[] => [...list].sort((a, b) => a - b);

export const added = (list: readonly number[], ...items: number[]): number[] => sorted([...list, ...items]);

export function withoutOne(list: readonly number[], item: number): number[] {
  const found = list.indexOf(item);
  return list.filter((_, at) => at !== found);
}

export const replaced = <Item>(list: readonly Item[], index: number, item: Item): Item[] =>
  list.map((other, at) => (at === index ? item : other));

export const distinct = <Item>(list: readonly Item[]): Item[] =>
  list.filter((item, at) => list.indexOf(item) === at);

export const countOf = <Item>(list: readonly Item[], item: Item): number =>
  list.reduce((count, other) => count + Number(other === item), 0);

export const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
