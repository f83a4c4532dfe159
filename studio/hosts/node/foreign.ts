import { basename } from 'node:path';
import { kindOf } from '../../engine/document/header';
import type { Source } from '../../engine/document/source';
import { readBytes } from './files';

export const PACK_FILE = 'pack.json';

/** Another tool's JSON is not held to our limits, and up to this size it is worth parsing to tell. */
const LARGEST_FOREIGN_BYTES = 32 * 1024 * 1024;
const OPENS_AS_OURS = /^[^[]{0,2000}?"kind"\s*:\s*"(level|pack|theme|skin|board)"/;

const OPENS_AS_LEVEL = /^\s*\{\s*("\$schema"\s*:\s*"[^"\\]*"\s*,\s*)?"kind"\s*:\s*"level"/;

/** Sure when it says so, and far quicker than parsing. */
export const opensAsLevel = (path: string): boolean =>
  OPENS_AS_LEVEL.test(new TextDecoder().decode(readBytes(path, 0)));

function textPastLimit(path: string): string {
  const readUpTo = (limit: number): string => new TextDecoder().decode(readBytes(path, limit));
  return OPENS_AS_OURS.test(readUpTo(0)) ? '' : readUpTo(LARGEST_FOREIGN_BYTES);
}

/** Whether a file is JSON that is plainly another tool's. One that does not parse is never that. */
export function isForeign(path: string, { text, value, problems }: Source): boolean {
  const isPackFile = basename(path) === PACK_FILE;
  if (kindOf(value, isPackFile)) return false;
  if (problems.length === 0) return true;
  const isOversized = problems[0].code === 'limit/document-size';
  try {
    // Repeated keys and deep nesting are problems to us, and still JSON.
    return !kindOf(JSON.parse(isOversized ? textPastLimit(path) : text), isPackFile);
  } catch {
    return false;
  }
}
