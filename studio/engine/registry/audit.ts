import type { Finding } from '../finding';
import type { LevelDocument, Witness } from '../level/document';
import type { Replay } from '../level/replay';
import type { Run } from '../level/run';
import type { Size } from '../maths/geometry';
import type { Proof } from '../solver/proof';
import type { Quest, QuestResult } from '../solver/quest';
import type { LevelLayout } from './exporter';

export interface SolveOptions {
  /** Engine steps. */
  budget?: number;
  /** Holds the solver to one size. */
  window?: Size;
}

/** The level that is audited, and the engine to question it with. */
export interface AuditContext {
  /** It is accepted. To try a variant, change a copy. */
  readonly level: LevelDocument;
  /** The run that won it. */
  readonly witness: Witness;
  solve(level: LevelDocument, options?: SolveOptions): Promise<Proof>;
  /** Keeps a frame every `every` ticks, or none. */
  replay(level: LevelDocument, witness: Witness, every?: number): Replay;
  /** At its `reference`, unless given a window. */
  inspect(level: LevelDocument, window?: Size): LevelLayout;
  /** Looks for a run on other terms than a verdict's. The builder's rules play no part. */
  search(level: LevelDocument, quest: Quest): Promise<QuestResult>;
  /** A run to play by hand, from the end of `from`. */
  simulate(level: LevelDocument, from: Witness): Run;
}

/** What an audit answers. */
export interface AuditResult {
  /** One sentence: the answer. */
  summary: string;
  /** The level passes if there is none. */
  findings: Finding[];
  /** Any JSON, for programs. */
  data?: unknown;
}

/** A question about a level that is accepted. */
export interface Audit {
  /** A third party's is written `plugin/name`. */
  name: string;
  title: string;
  /** The question that it answers. */
  description: string;
  run(context: AuditContext): AuditResult | Promise<AuditResult>;
}

export type AuditInfo = Omit<Audit, 'name' | 'run'> & { key: string };

/** Gives an audit its types. `playproof audit` runs it. */
export const defineAudit = (audit: Audit): Audit => audit;
