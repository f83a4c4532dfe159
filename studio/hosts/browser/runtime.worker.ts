import type { Adviser } from '../../engine/runtime/adviser';
import { createLeanRuntime } from '../../engine/runtime/lean-runtime';
import { serve } from '../../engine/runtime/port';
import { builtInRegistry } from '../built-in-registry';
import { breathe } from './breathe';
import { portTo } from './worker-port';

// The adviser's chunk imports this one. A browser that then runs a worker's entry again must not answer twice.
if (!('isServing' in self)) {
  Object.assign(self, { isServing: true });
  const adviser = (): Promise<Adviser> =>
    import('./built-in-adviser').then(({ builtInAdviser }) => builtInAdviser);
  serve(portTo(globalThis), createLeanRuntime(builtInRegistry, breathe, adviser));
}
