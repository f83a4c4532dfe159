// The plugin tools, in a child process.
import { checkInfo } from '../../../engine/plugin/check-info';
import type { ContractReport } from '../../../engine/plugin/contract/report';
import type { PluginTools } from '../../../engine/plugin/protocol';
import { JobRunner, type RunnerOptions } from '../jobs/runner';
import type { PluginBundle } from './bundle';
import { withSourceLine } from './source-line';

export interface PluginProcess {
  /** A call that has to be stopped rejects with a PluginError, and the next gets a new process. */
  tools: PluginTools;
  dispose(): void;
}

export function toolsOn(runner: JobRunner, bundles: readonly PluginBundle[]): PluginTools {
  const call = <Result>(method: keyof PluginTools, ...args: unknown[]): Promise<Result> =>
    runner.run({ name: `tools.${method}`, args, bundles });
  const files = bundles.map(({ module }) => module.file).join(', ');
  return {
    describe: async () => (await call<unknown[]>('describe')).map((info) => checkInfo(info, files)),
    async test(...args) {
      const report = await call<ContractReport>('test', ...args);
      for (const check of report.checks) check.fault &&= withSourceLine(check.fault, bundles);
      return report;
    },
    audit: (...args) => call('audit', ...args),
    export: (...args) => call('export', ...args),
  };
}

export function startPluginProcess(bundles: readonly PluginBundle[], options?: RunnerOptions): PluginProcess {
  const runner = new JobRunner(options);
  return { tools: toolsOn(runner, bundles), dispose: () => runner.dispose() };
}
