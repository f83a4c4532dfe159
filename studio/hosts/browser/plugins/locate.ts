// Finds the author's own line in a stack from the sandbox.
import type { PluginFault } from '../../../engine/plugin/fault';
import type { PluginModule } from '../../../engine/plugin/module';
import { scriptName } from './messages';

/** For a module that was compiled here: from a column of its code to that of its source, both from 1. */
export const sourceColumns = new WeakMap<PluginModule, (line: number, column: number) => number>();

export function locate(fault: PluginFault, modules: readonly PluginModule[]): PluginFault {
  for (const [, script, row, written] of (fault.stack ?? '').matchAll(
    /([\w.-]{1,40}):(\d{1,7}):(\d{1,8})\)?$/gm,
  )) {
    const module = modules.find((_, index) => scriptName(index) === script);
    if (!module) continue;
    const [line, column] = [Math.max(1, Number(row) - 1), Math.max(1, Number(written))];
    return {
      ...fault,
      at: { file: module.file, line, column: sourceColumns.get(module)?.(line, column) ?? column },
    };
  }
  return { ...fault, at: undefined };
}
