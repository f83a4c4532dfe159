import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { LoadedPlugin, PluginModule } from '../../../../engine/plugin/module';
import { startSandbox } from '../../../../hosts/browser/plugins/sandbox';
import { usePlugins, type PluginState } from '../../plugin-store';
import { useBench } from '../bench-store';
import { addLog, clearLogs } from '../logs';
import { readerFor, type ReadSubject, type Sandbox } from './read-subject';

/** One version of the plugin, running. */
export interface Run {
  sandbox: Sandbox;
  read: ReadSubject;
}

/** The last version goes on being played for this long, so that the picture never blinks. */
const HANDOVER_MS = 3000;

/** The plugin's own, with those of the others that its documents name, in the order in which hooks run. */
export const modulesFor = (
  loaded: LoadedPlugin,
  texts: readonly string[],
  { plugins }: PluginState,
): PluginModule[] =>
  plugins
    .flatMap((plugin) => (plugin.isOn && plugin.loaded) || [])
    .filter(
      ({ info }) => info.name !== loaded.info.name && texts.some((text) => text.includes(`"${info.name}/`)),
    )
    .concat(loaded)
    .sort((a, b) => (a.info.name < b.info.name ? -1 : 1))
    .map(({ module }) => module);

/** A sandbox for each version, so that the console and the faults are those of the code in sight. */
export function useRun(loaded: LoadedPlugin, texts: readonly string[]): Run | undefined {
  const modules = usePlugins(useShallow((state) => modulesFor(loaded, texts, state)));
  const [run, setRun] = useState<Run & { modules: PluginModule[] }>();
  useEffect(() => {
    let isCurrent = true;
    clearLogs();
    useBench.setState({ faults: [] });
    const sandbox = startSandbox(modules, { onLog: (line) => isCurrent && addLog(line) });
    setRun({ sandbox, modules, read: readerFor(sandbox) });
    return () => {
      isCurrent = false;
      setTimeout(() => sandbox.dispose(), HANDOVER_MS);
    };
  }, [modules]);
  return run?.modules === modules ? run : undefined;
}
