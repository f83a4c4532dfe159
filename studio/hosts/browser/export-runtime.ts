// Runs an exporter away from the page: in a worker, or in a sandbox when a third party's code takes part.
import type { LoadedPlugin } from '../../engine/plugin/module';
import type { PluginTools } from '../../engine/plugin/protocol';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { ExportedFile, ExporterInfo } from '../../engine/registry/exporter';
import { connect } from '../../engine/runtime/port';
import ExportWorker from './export.worker?worker';
import { portTo } from './worker-port';

interface BuiltInExporters extends Pick<PluginTools, 'export'> {
  list(): Promise<ExporterInfo[]>;
}

export type ExportCall = Parameters<PluginTools['export']>;

const whenAborted = (signal?: AbortSignal): Promise<never> =>
  new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason as Error)));

async function inWorker<Answer>(
  ask: (exporters: BuiltInExporters) => Promise<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const worker = new ExportWorker();
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || 'The exporters could not be fetched.'));
  });
  try {
    return await Promise.race([
      ask(connect(portTo(worker), ['list', 'export'])),
      failed,
      whenAborted(signal),
    ]);
  } finally {
    worker.terminate();
  }
}

/** The sandbox's engine holds no exporter, since players download it. The built-in ones go in as a plugin would. */
async function inSandbox(
  [key, ...rest]: ExportCall,
  plugins: readonly LoadedPlugin[],
  signal?: AbortSignal,
): Promise<ExportedFile[]> {
  const builtIn = key.includes('/') ? undefined : (await import('virtual:exporters-module')).default;
  const { startSandbox } = await import('./plugins/sandbox');
  signal?.throwIfAborted();
  const sandbox = startSandbox([...plugins.map(({ module }) => module), ...(builtIn ? [builtIn] : [])]);
  try {
    const files = sandbox.tools.export(builtIn ? `built-in-exporters/${key}` : key, ...rest);
    return await Promise.race([files, whenAborted(signal)]);
  } finally {
    sandbox.dispose();
  }
}

export const listBuiltInExporters = (): Promise<ExporterInfo[]> => inWorker(({ list }) => list());

/** Only those of the `loaded` plugins that the call names are run. */
export function runExport(
  call: ExportCall,
  loaded: readonly LoadedPlugin[],
  signal?: AbortSignal,
): Promise<ExportedFile[]> {
  const [key, ...subject] = call;
  const names = [...(key.includes('/') ? [key.split('/')[0]] : []), ...pluginsUsedBy(subject)];
  const plugins = loaded.filter(({ info }) => names.includes(info.name));
  return plugins.length > 0
    ? inSandbox(call, plugins, signal)
    : inWorker((exporters) => exporters.export(...call), signal);
}
