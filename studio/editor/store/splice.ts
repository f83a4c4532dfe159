/** One replacement in a text. It holds both sides, so it can be played either way. */
export interface Splice {
  offset: number;
  removed: string;
  inserted: string;
}

/** Whether a cut here would part a surrogate pair, or a CR from its LF. */
const isInsideCharacter = (text: string, offset: number): boolean =>
  offset > 0 && /^(?:\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(offset - 1, offset + 1));

/** Whole stretches compare far faster than their characters do, which tells when a text holds an image. */
const STRIDE = 1024;

/** The smallest single replacement that turns one text into the other. */
export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head + STRIDE <= shorter && before.slice(head, head + STRIDE) === after.slice(head, head + STRIDE))
    head += STRIDE;
  while (head < shorter && before[head] === after[head]) head++;
  if (isInsideCharacter(before, head) || isInsideCharacter(after, head)) head--;
  let tail = 0;
  const lastOf = (text: string): string => text.slice(text.length - tail - STRIDE, text.length - tail);
  while (tail + STRIDE <= shorter - head && lastOf(before) === lastOf(after)) tail += STRIDE;
  while (tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (isInsideCharacter(before, before.length - tail) || isInsideCharacter(after, after.length - tail))
    tail--;
  return {
    offset: head,
    removed: before.slice(head, before.length - tail),
    inserted: after.slice(head, after.length - tail),
  };
}

export const applySplice = (text: string, { offset, removed, inserted }: Splice): string =>
  text.slice(0, offset) + inserted + text.slice(offset + removed.length);

export const invertSplice = ({ offset, removed, inserted }: Splice): Splice => ({
  offset,
  removed: inserted,
  inserted: removed,
});
