import { createRuntime } from '../../engine/runtime/local-runtime';
import { serve } from '../../engine/runtime/port';
import { builtInRegistry } from '../built-in-registry';
import { breathe } from './breathe';
import { portTo } from './worker-port';

serve(portTo(self), createRuntime(builtInRegistry, breathe));
