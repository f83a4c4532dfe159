// The audits' warnings in a few words, for the verdict bar.
import type { Finding } from '../../engine/finding';
import { counted } from '../../engine/wording';
import type { AuditEntry } from './audit-store';
import { isFlagged } from './requirements';

export interface Note {
  key: string;
  text: string;
  isCurrent: boolean;
}

const withCode = (findings: Finding[], code: string): number =>
  findings.filter((each) => each.code === code).length;

/** The gravest first. */
const WORDS: Record<string, (findings: Finding[]) => string> = {
  margin: ({ length }) => (length > 1 ? `${length} frame-perfect jumps` : 'frame-perfect jump'),
  traps: () => 'a player may get stuck',
  slow: () => 'no run with reduced motion',
  necessity: ([{ cause }]) => cause.split(':')[0].replace(/^./, (first) => first.toLowerCase()),
  demands: () => 'no lever is ever needed',
  sizes: () => 'few window sizes work',
  unused(findings) {
    const unreached = withCode(findings, 'audit/unreached-step');
    return unreached > 0
      ? `no run reaches ${counted(unreached, 'step')}`
      : `${counted(findings.length, 'step')} can be skipped`;
  },
  narrow: () => 'small on a phone',
};

export function notesOf(entries: readonly AuditEntry[]): Note[] {
  const keys = Object.keys(WORDS);
  const rank = ({ key }: AuditEntry): number => (keys.includes(key) ? keys.indexOf(key) : keys.length);
  return entries
    .filter(isFlagged)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ key, title, result, isCurrent }) => ({
      key,
      text: keys.includes(key)
        ? WORDS[key](result!.findings)
        : `${title}: ${counted(result!.findings.length, 'warning')}`,
      isCurrent,
    }));
}
