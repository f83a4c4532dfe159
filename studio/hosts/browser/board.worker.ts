import { createBoardRuntime } from '../../engine/board/local-runtime';
import { serve } from '../../engine/runtime/port';
import { builtInRulesets } from '../built-in-rulesets';
import { breathe } from './breathe';
import { portTo } from './worker-port';

serve(portTo(self), createBoardRuntime(builtInRulesets, breathe));
