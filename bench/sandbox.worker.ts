// The yardstick of sandbox.ts: the example mechanics compiled into an ordinary worker, with no guard round them.
import { builtInPlugins } from '../plugins';
import doubleJump from '../plugins/examples/double-jump/double-jump';
import lock from '../plugins/examples/lock/lock';
import portal from '../plugins/examples/portal/portal';
import { createRegistry } from '../studio/engine/registry/registry';
import { createRuntime } from '../studio/engine/runtime/local-runtime';
import { serve } from '../studio/engine/runtime/port';
import { breathe } from '../studio/hosts/browser/breathe';
import { portTo } from '../studio/hosts/browser/worker-port';

serve(portTo(self), createRuntime(createRegistry(builtInPlugins, [doubleJump, lock, portal]), breathe));
