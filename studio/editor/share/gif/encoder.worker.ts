import { serve } from '../../../engine/runtime/port';
import { portTo } from '../../../hosts/browser/worker-port';
import { createEncoder } from './encoder';

serve(portTo(self), createEncoder());
