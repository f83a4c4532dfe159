import { distance } from 'fastest-levenshtein';

/** What people write, and what we call it. The first of ours that fits the place is offered. */
const SYNONYMS = new Map(
  Object.entries({
    width: ['w', 'ow'],
    height: ['h', 'oh', 'rise', 'up'],
    w: ['ow'],
    h: ['oh'],
    x: ['ox', 'dx'],
    y: ['oy', 'dy', 'up'],
    type: ['kind'],
    title: ['name'],
    description: ['brief'],
    difficulty: ['tier'],
    platforms: ['steps'],
    bouncy: ['bounce'],
    icy: ['ice'],
    wall: ['solid'],
    platform: ['solid'],
    blade: ['spike'],
    gravity: ['turn'],
    theme: ['scheme'],
  }),
);

export interface Suggestion {
  word: string;
  /** Whether the two differ in case alone. */
  isCase: boolean;
  /** Whether it is a slip of the fingers with one likely reading, rather than a guess at the meaning. */
  isSure: boolean;
}

const sortedLetters = (word: string): string => [...word].sort().join('');

/** The real word that `written` was most likely meant to be, if any is near. */
export function suggest(written: string, known: readonly string[]): Suggestion | undefined {
  if (written.length > 100) return undefined;
  const plain = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');
  const typed = plain(written);
  const same = known.find((word) => plain(word) === typed);
  if (same) return { word: same, isCase: same.toLowerCase() === written.toLowerCase(), isSure: true };
  const synonym = SYNONYMS.get(typed)?.find((word) => known.includes(word));
  if (synonym) return { word: synonym, isCase: false, isSure: false };

  const cost = (word: string): number => {
    const edits = distance(typed, plain(word));
    // Two letters swapped are one slip, though two edits.
    return edits === 2 && sortedLetters(typed) === sortedLetters(plain(word)) ? 1 : edits;
  };
  const [best, second] = known.map((word) => ({ word, cost: cost(word) })).sort((a, b) => a.cost - b.cost);
  if (!best || best.cost > Math.floor((typed.length + 1) / 3)) return undefined;
  return { word: best.word, isCase: false, isSure: best.cost === 1 && second?.cost !== 1 };
}
