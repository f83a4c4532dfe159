import type { PluginModule } from '../../engine/plugin/module';
import { levelSchema } from '../../engine/registry/level-schema';
import { validatorOf } from '../conform';
import { showLevel, type PageOptions } from '../page';
import { rulesOf } from '../rules-of';
import { playSandboxed, type Runtimes } from './sandboxed';

/** As `showLevel`, with these plugins' mechanics. */
export function showSandboxedLevel(
  modules: readonly PluginModule[],
  value: unknown,
  options: PageOptions,
  outer?: AbortSignal,
): void {
  async function show({ level: runtime }: Runtimes, signal: AbortSignal): Promise<void> {
    const mechanics = await runtime.mechanics();
    const validate = validatorOf(rulesOf(levelSchema(mechanics)));
    if (!signal.aborted) showLevel(value, { ...options, runtime, validate, mechanics, signal });
  }
  playSandboxed(modules, value, show, outer, options);
}
