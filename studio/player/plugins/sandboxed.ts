import { faultFinding } from '../../engine/plugin/blame';
import { faultIn } from '../../engine/plugin/fault';
import type { PluginModule } from '../../engine/plugin/module';
import { messageOf } from '../../engine/wording';
import { startSandbox } from '../../hosts/browser/plugins/sandbox';
import type { Mount } from '../mount';
import { showSetback, showWaiting } from './screens';
import { pluginStrings } from './strings';

export type Runtimes = Pick<ReturnType<typeof startSandbox>, 'level' | 'board'>;

type Call = (...args: unknown[]) => Promise<unknown>;

function watched<Runtime extends object>(runtime: Runtime, onFault: (failure: unknown) => void): Runtime {
  const watch =
    (call: Call): Call =>
    (...args) =>
      call(...args).catch((failure: unknown) => {
        if (faultIn(failure)) onFault(failure);
        throw failure;
      });
  return Object.fromEntries(Object.entries(runtime).map(([name, call]) => [name, watch(call)])) as Runtime;
}

/** Has `show` fill the page. When a plugin is stopped, the page gives way to why, and offers a fresh start. */
export function playSandboxed(
  modules: readonly PluginModule[],
  playable: unknown,
  show: (runtimes: Runtimes, signal: AbortSignal) => Promise<unknown>,
  outer?: AbortSignal,
  mount: Mount = {},
): void {
  showWaiting(pluginStrings.starting, mount);
  const sandbox = startSandbox(modules);
  const shown = new AbortController();
  outer?.addEventListener('abort', () => shown.abort());
  shown.signal.addEventListener('abort', () => sandbox.dispose());

  function stop(failure: unknown): void {
    if (shown.signal.aborted) return;
    shown.abort();
    const fault = faultIn(failure);
    const pointer = fault ? faultFinding(fault, playable).pointer : '';
    showSetback(
      pluginStrings.stopped(messageOf(failure), pointer),
      [{ label: pluginStrings.restart, run: () => playSandboxed(modules, playable, show, outer, mount) }],
      mount,
    );
  }

  show({ level: watched(sandbox.level, stop), board: watched(sandbox.board, stop) }, shown.signal).catch(
    stop,
  );
}
