// The two numbers that name a generated level, as people type them and as `?p=SEED-TIER` holds them.
import { DEEPEST_TIER, LARGEST_SEED } from './generator';

export interface EndlessCode {
  seed: number;
  tier: number;
}

const RANGES = { seed: [0, LARGEST_SEED], tier: [1, DEEPEST_TIER] };
const LONGEST_QUOTE = 24;

export const rangeOf = (part: keyof EndlessCode): string =>
  `a whole number from ${RANGES[part].join(' to ')}`;

export function readPart(part: keyof EndlessCode, text: string): number | undefined {
  const [least, most] = RANGES[part];
  const number = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  return number >= least && number <= most ? number : undefined;
}

const quoted = (text: string): string =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** Reads the value of `?p=`. */
export function readCode(text: string): EndlessCode | { cause: string; fix: string } {
  const [, seedText, tierText] = /^(\d+)-(\d+)$/.exec(text.trim()) ?? [];
  if (seedText === undefined)
    return {
      cause: text
        ? `${quoted(text)} is not a seed and a tier.`
        : 'The address ends before its seed and tier.',
      fix: 'Write two whole numbers with a hyphen between them, as in ?p=42-3.',
    };
  const [seed, tier] = [readPart('seed', seedText), readPart('tier', tierText)];
  if (seed !== undefined && tier !== undefined) return { seed, tier };
  const [part, typed] = seed === undefined ? (['seed', seedText] as const) : (['tier', tierText] as const);
  return { cause: `There is no ${part} ${quoted(typed)}.`, fix: `Use ${rangeOf(part)}.` };
}

export const queryOf = ({ seed, tier }: EndlessCode): string => `?p=${seed}-${tier}`;
