import type { LoadedPlugin } from '../../engine/plugin/module';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { ThemeRuntime } from '../../engine/theme/protocol';
import { startSandbox } from '../../hosts/browser/plugins/sandbox';
import type { Patient } from '../dress/patience';

export const modulesFor = (json: unknown, plugins: readonly LoadedPlugin[]): LoadedPlugin['module'][] => {
  const names = pluginsUsedBy(json);
  return plugins.filter(({ info }) => names.includes(info.name)).map(({ module }) => module);
};

/** In a sandbox of its own, so that the game goes on while it paints, and if it fails. */
export function startPainter(
  library: unknown[],
  plugins: readonly LoadedPlugin[],
  signal: AbortSignal,
): Patient<ThemeRuntime> {
  const sandbox = startSandbox(modulesFor(library, plugins));
  const dispose = (): void => sandbox.dispose();
  signal.addEventListener('abort', dispose);
  return { ...sandbox.theme, dispose };
}
