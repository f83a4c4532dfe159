// What the audits have found in the open level. All else in this folder loads lazily.
import { create } from 'zustand';
import type { Finding } from '../../engine/finding';
import type { AuditInfo, AuditResult } from '../../engine/registry/audit';
import type { Verdict } from '../../engine/solver/proof';
import { readPreference } from '../../hosts/browser/preferences';

export interface AuditEntry extends AuditInfo {
  isRequired: boolean;
  result?: AuditResult;
  /** Why there is no result: it threw, or its plugin is not loaded. */
  failure?: string;
  /** Whether `result` or `failure` is of the level shown, and not left from before an edit. */
  isCurrent: boolean;
}

/** How the audits that the pack requires bear on a level that the solver accepts. */
export interface Requirements {
  verdict: Verdict;
  fact: string;
  findings: Finding[];
}

export interface AuditState {
  entries: AuditEntry[];
  /** Unset when none is required, or all have passed. */
  required: Requirements | undefined;
  isOpen: boolean;
  /** Whether the built-ins run with the panel shut. Those that the pack requires always do. */
  runsUnasked: boolean;
  /** The key of the audit in front. */
  chosen: string;
}

export const useAudits = create<AuditState>(() => ({
  entries: [],
  required: undefined,
  isOpen: false,
  runsUnasked: readPreference('audits') !== 'when-asked',
  chosen: 'margin',
}));
