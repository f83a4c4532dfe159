// A worker each, with its own cache, so that neither a thumbnail nor a verdict holds up the stage.
import type { ThemeRuntime } from '../../engine/theme/protocol';
import { startThemeRuntime } from '../../hosts/browser/theme-runtime';

function startedOnDemand(): () => ThemeRuntime {
  let runtime: ThemeRuntime | undefined;
  return () => (runtime ??= startThemeRuntime());
}

export const stagePainter = startedOnDemand();
export const thumbnailPainter = startedOnDemand();
export const judgePainter = startedOnDemand();
