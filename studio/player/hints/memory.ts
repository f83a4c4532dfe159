import type { LevelDocument } from '../../engine/level/document';
import { hashText } from '../../engine/maths/random';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { RUNG_COUNT } from './rungs';

export interface Progress {
  earned: number;
  /** The rungs that have been opened. The button is lit while it is under `earned`. */
  read: number;
}

const MOST_LEVELS = 200;

/** Anyone can give a level any id, so all of its content counts. */
const keyOf = (level: LevelDocument): string => `${level.id}:${hashText(JSON.stringify(level)).toString(36)}`;

const isCount = (value: unknown): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= RUNG_COUNT;

/** The oldest first. What is damaged is left out. */
function readAll(): (Progress & { key: string })[] {
  try {
    const stored: (Progress & { key: string })[] = JSON.parse(readPreference('hints') ?? '[]');
    return stored.filter((entry) => isCount(entry?.earned) && isCount(entry.read));
  } catch {
    return [];
  }
}

export function recall(level: LevelDocument): Progress {
  const key = keyOf(level);
  const { earned = 0, read = 0 } = readAll().find((entry) => entry.key === key) ?? {};
  return { earned, read: Math.min(read, earned) };
}

/** Never lowers what is stored: another tab may be further on. */
export function remember(level: LevelDocument, progress: Progress): void {
  const key = keyOf(level);
  const { earned, read } = recall(level);
  const entry = { key, earned: Math.max(earned, progress.earned), read: Math.max(read, progress.read) };
  const others = readAll().filter((other) => other.key !== key);
  writePreference('hints', JSON.stringify([...others, entry].slice(-MOST_LEVELS)));
}
