import { LIMITS } from '../../../engine/document/limits';
import { PluginError } from '../../../engine/plugin/fault';
import type { LoadedPlugin } from '../../../engine/plugin/module';

/** Compiles one file, runs it alone in a sandbox, and checks what it declares. Rejects with a `PluginError`. */
export async function loadPlugin(file: string, text: string): Promise<LoadedPlugin> {
  if (text.length > LIMITS.documentBytes)
    throw new PluginError({ code: 'plugin/invalid', plugin: file, deed: 'is larger than the limit of 5 MB' });
  const [{ compile }, { startSandbox }, { hashOf }] = await Promise.all([
    import('./compile'),
    import('./sandbox'),
    import('../../../engine/plugin/hash'),
  ]);
  const module = compile(file, text);
  const sandbox = startSandbox([module]);
  try {
    const [info] = await sandbox.tools.describe();
    return { module, info, hash: hashOf(text) };
  } finally {
    sandbox.dispose();
  }
}
