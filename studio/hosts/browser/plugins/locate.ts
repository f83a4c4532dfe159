// Finds the author's own line in a stack from the sandbox.
import type { PluginFault } from '../../../engine/plugin/fault';
import type { PluginModule } from '../../../engine/plugin/module';
import { scriptName } from './messages';

export function locate(fault: PluginFault, modules: readonly PluginModule[]): PluginFault {
  const frames = (fault.stack ?? '').matchAll(/([\w.-]+):(\d{1,7}):(\d{1,8})\)?$/gm);
  for (const [, script, line, column] of frames) {
    const module = modules.find((_, index) => scriptName(index) === script);
    if (module)
      return {
        ...fault,
        at: { file: module.file, line: Math.max(1, Number(line) - 1), column: Number(column) },
      };
  }
  return { ...fault, at: undefined };
}
