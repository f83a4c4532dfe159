import type { LevelDocument } from '../../engine/level/document';
import type { Verdict } from '../../engine/solver/proof';

export interface Subject {
  key: string;
  name: string;
  before: LevelDocument;
  after: LevelDocument;
}

export interface Ruling {
  verdict: Verdict;
  cause?: string;
}

export interface VerdictChange {
  key: string;
  name: string;
  from: Verdict;
  to: Verdict;
  /** What would be wrong with it. */
  cause?: string;
}

export interface Comparison {
  done: number;
  all: number;
  changes: VerdictChange[];
}

/** Proves each level both ways, and reports after each. `judge` gives null for a search that was given up. */
export async function compareVerdicts(
  subjects: readonly Subject[],
  judge: (level: LevelDocument) => Promise<Ruling | null>,
  report: (comparison: Comparison) => void,
  signal: AbortSignal,
): Promise<void> {
  let changes: VerdictChange[] = [];
  for (const [at, { key, name, before, after }] of subjects.entries()) {
    const from = await judge(before);
    if (!from || signal.aborted) return;
    const to = await judge(after);
    if (!to || signal.aborted) return;
    if (from.verdict !== to.verdict)
      changes = [...changes, { key, name, from: from.verdict, to: to.verdict, cause: to.cause }];
    report({ done: at + 1, all: subjects.length, changes });
  }
}
