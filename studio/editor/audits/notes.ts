// The audits' warnings in a few words, for the verdict bar.
import type { Finding } from '../../engine/finding';
import { said } from '../../views/language';
import { headlineOf } from '../language/headline';
import type { AuditEntry } from './audit-store';
import { isFlagged } from './requirements';
import { strings } from './strings';

export interface Note {
  key: string;
  text: string;
  isCurrent: boolean;
}

const withCode = (findings: Finding[], code: string): number =>
  findings.filter((each) => each.code === code).length;

/** The gravest first. */
const WORDS: Record<string, (findings: Finding[]) => string> = {
  margin: ({ length }) => strings.notes.margin(length),
  traps: () => strings.notes.traps,
  slow: () => strings.notes.slow,
  necessity: ([finding]) =>
    headlineOf(finding) ?? finding.cause.split(':')[0].replace(/^./, (first) => first.toLowerCase()),
  demands: () => strings.notes.demands,
  sizes: () => strings.notes.sizes,
  unused(findings) {
    const unreached = withCode(findings, 'audit/unreached-step');
    return unreached > 0 ? strings.notes.unreached(unreached) : strings.notes.skipped(findings.length);
  },
  narrow: () => strings.notes.narrow,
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
        : strings.notes.other(said(title), result!.findings.length),
      isCurrent,
    }));
}
