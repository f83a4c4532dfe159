import { newDraftKey } from './draft-key';

const STAMP = /-\d[0-9a-z]{6}-[0-9a-z]{3}(?=-|$)/g;
const LONGEST_STEM = 40;

let lastSecond = 0;

/**
 * An id that a document made on another branch will not have, as `untitled-2` might. The time comes first, so that
 * the files sort as they were made.
 */
export function stamped(id: string): string {
  lastSecond = Math.max(Math.floor(Date.now() / 1000), lastSecond + 1);
  const stem = id.replace(STAMP, '').slice(0, LONGEST_STEM).replace(/-+$/, '');
  return `${stem}-${lastSecond.toString(36).padStart(7, '0')}-${newDraftKey().slice(-3)}`;
}
