import { builtInPlugins } from '../../../plugins';
import { exporters } from '../../../plugins/exporters';
import { surfaces } from '../../../plugins/layers';
import { games } from '../../../plugins/rulesets';
import { createTools } from '../../engine/plugin/tools';
import { createRegistry, describeExporters } from '../../engine/registry/registry';
import { serve } from '../../engine/runtime/port';
import { breathe } from './breathe';
import { paintExtras } from './paint-extras';
import { createBrowserPaintHost } from './paint-host';
import { portTo } from './worker-port';

const registry = createRegistry([...builtInPlugins, surfaces, games, exporters]);
const paintHost = createBrowserPaintHost(async () => paintExtras);

serve(portTo(self), {
  list: () => describeExporters(registry),
  export: createTools(registry, [], paintHost, breathe).export,
});
