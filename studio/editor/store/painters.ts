// A worker each, with its own cache, so that neither a thumbnail nor a verdict holds up the stage.
import type { ThemeRuntime } from '../../engine/theme/protocol';
import { startThemeRuntime } from '../../hosts/browser/theme-runtime';
import { once } from '../kinds/once';
import { showingFaults } from './faults';

export const stagePainter = once<ThemeRuntime>(() => showingFaults(startThemeRuntime({ isOnScreen: true })));
export const thumbnailPainter = once<ThemeRuntime>(startThemeRuntime);
export const judgePainter = once<ThemeRuntime>(startThemeRuntime);
