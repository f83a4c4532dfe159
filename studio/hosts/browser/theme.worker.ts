import { serve } from '../../engine/runtime/port';
import { createThemeRuntime } from '../../engine/theme/local-runtime';
import { builtInLayers } from '../built-in-layers';
import { paintExtras } from './paint-extras';
import { createBrowserPaintHost } from './paint-host';
import { portTo } from './worker-port';

const host = createBrowserPaintHost(async () => paintExtras);

serve(portTo(self), createThemeRuntime(builtInLayers, host));
