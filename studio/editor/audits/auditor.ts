// Runs one audit at a time, away from the page and from the runtimes that give the verdict.
import type { LevelDocument, Witness } from '../../engine/level/document';
import type { LoadedPlugin } from '../../engine/plugin/module';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { AuditResult } from '../../engine/registry/audit';
import { startRuntime, type WorkerRuntime } from '../../hosts/browser/worker-runtime';
import { isBuiltIn } from './catalogue';

export interface AuditTask {
  key: string;
  level: LevelDocument;
  witness: Witness;
  plugins: readonly LoadedPlugin[];
  signal: AbortSignal;
}

let runtime: WorkerRuntime | undefined;

export const auditRuntime = (): WorkerRuntime => (runtime ??= startRuntime());

async function runBuiltIn({ key, level, witness, signal }: AuditTask): Promise<AuditResult | null> {
  // A later search cancels it, and this one ends at once.
  const cancel = (): void =>
    void auditRuntime()
      .prove(level, { budget: 0 })
      .catch(() => {});
  signal.addEventListener('abort', cancel);
  try {
    return await auditRuntime().audit(level, witness, key);
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}

async function runSandboxed({ key, level, plugins, signal }: AuditTask): Promise<AuditResult | null> {
  const { startSandbox } = await import('../../hosts/browser/plugins/sandbox');
  if (signal.aborted) return null;
  const names = [key.split('/')[0], ...pluginsUsedBy(level)];
  const { tools, dispose } = startSandbox(
    plugins.filter(({ info }) => names.includes(info.name)).map(({ module }) => module),
  );
  signal.addEventListener('abort', dispose);
  try {
    const result = (await tools.audit(level, [key])).audits[key];
    if (!result) throw new Error('A fresh search found no run to audit. Store the witness in the level.');
    return result;
  } finally {
    signal.removeEventListener('abort', dispose);
    if (!signal.aborted) dispose();
  }
}

export const runAudit = (task: AuditTask): Promise<AuditResult | null> =>
  (isBuiltIn(task.key) ? runBuiltIn : runSandboxed)(task);
