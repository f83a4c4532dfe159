import { SourceMap } from 'node:module';
import { dirname, resolve } from 'node:path';
import type { PluginFault } from '../../../engine/plugin/fault';
import { PLUGIN_FRAME } from '../jobs/protocol';
import { shownPath, type PluginBundle } from './bundle';

/** The innermost place in a stack that is in the source of one of these plugins. */
export function sourceLineOf(stack: string | undefined, bundles: readonly PluginBundle[]): PluginFault['at'] {
  for (const [, hash, line, column] of stack?.matchAll(new RegExp(PLUGIN_FRAME, 'g')) ?? []) {
    const bundle = bundles.find((each) => each.hash === hash);
    const found = bundle && new SourceMap(JSON.parse(bundle.sourceMap)).findEntry(+line - 1, +column - 1);
    if (!found || !('originalSource' in found) || found.originalSource === undefined) continue;
    const path = resolve(dirname(bundle.entry), decodeURIComponent(found.originalSource));
    return { file: shownPath(path), line: found.originalLine + 1, column: found.originalColumn + 1 };
  }
  return undefined;
}

export function withSourceLine(fault: PluginFault, bundles: readonly PluginBundle[]): PluginFault {
  const at = fault.at ?? sourceLineOf(fault.stack, bundles);
  return at ? { ...fault, at } : fault;
}
