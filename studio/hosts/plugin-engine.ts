// The whole engine with third parties' plugins in it: what runs in the sandbox, or in a child process.
import { builtInPlugins } from '../../plugins';
import { audits } from '../../plugins/audits';
import { surfaces } from '../../plugins/layers';
import { games } from '../../plugins/rulesets';
import { createBoardRuntime } from '../engine/board/local-runtime';
import type { BoardRuntime } from '../engine/board/protocol';
import { admitPlugins, type RunnableModule } from '../engine/plugin/admit';
import type { PluginTools } from '../engine/plugin/protocol';
import { createTools } from '../engine/plugin/tools';
import { NO_TRACER, type Tracer } from '../engine/plugin/tracer';
import type { Plugin } from '../engine/registry/plugin';
import { createRegistry, type Registry } from '../engine/registry/registry';
import { createRuntime } from '../engine/runtime/local-runtime';
import type { Runtime } from '../engine/runtime/protocol';
import { createThemeRuntime } from '../engine/theme/local-runtime';
import type { PaintHost } from '../engine/theme/paint/host';
import type { ThemeRuntime } from '../engine/theme/protocol';
import * as api from '../plugin';

export interface PluginEngine {
  registry: Registry;
  added: Plugin[];
  level: Runtime;
  theme: ThemeRuntime;
  board: BoardRuntime;
  tools: PluginTools;
}

export interface EngineHost {
  paintHost: PaintHost;
  breathe: () => Promise<void>;
  tracer?: Tracer;
  /** Built-ins that only this host has. */
  builtIn?: readonly Plugin[];
}

/** Throws a `PluginError` for a module that cannot be admitted. */
export function loadPluginEngine(
  modules: readonly RunnableModule[],
  { paintHost, breathe, tracer = NO_TRACER, builtIn = [] }: EngineHost,
): PluginEngine {
  // Plain values, which V8 reads faster than a namespace's getters.
  const added = admitPlugins(modules, Object.freeze({ ...api, __esModule: true }), tracer);
  const registry = createRegistry([...builtInPlugins, audits, surfaces, games, ...builtIn], added);
  return {
    registry,
    added,
    level: createRuntime(registry, breathe),
    theme: createThemeRuntime(registry, paintHost),
    board: createBoardRuntime(registry, breathe),
    tools: createTools(registry, added, paintHost, breathe),
  };
}
