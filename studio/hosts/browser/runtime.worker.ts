import { createRuntime } from '../../engine/runtime/local-runtime';
import { serve } from '../../engine/runtime/port';
import { auditingRegistry } from '../built-in-audits';
import { breathe } from './breathe';
import { portTo } from './worker-port';

serve(portTo(self), createRuntime(auditingRegistry, breathe));
