import { neededBy } from '../../engine/document/needs';
import { connect } from '../../engine/runtime/port';
import { THEME_METHODS, type ThemeRuntime, type Trial } from '../../engine/theme/protocol';
import ThemeWorker from './theme.worker?worker';
import { portTo } from './worker-port';
import { routeByDocument, type Urgency } from './plugins/route';

export interface WorkerThemeRuntime extends ThemeRuntime {
  dispose(): void;
}

/** Not its neighbours, nor the rest of the library: their plugins must not cost it its verdict. */
const onTrial = ({ document, library }: Trial): unknown => [document, neededBy(document, library)];

/** Starts a painter in a worker of its own, with its own cache. Calls take turns between layers. */
export function startThemeRuntime(urgency?: Urgency): WorkerThemeRuntime {
  const worker = new ThemeWorker();
  return routeByDocument(connect<ThemeRuntime>(portTo(worker), THEME_METHODS), () => worker.terminate(), {
    ...urgency,
    service: 'theme',
    list: ['layerTypes', 'layers'],
    subjects: { judge: onTrial, distances: onTrial },
  });
}
