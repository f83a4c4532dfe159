import type { Translations } from '../../translation';
import general from './general';
import audits from './audits';
import board from './board';
import exporting from './export';
import folder from './folder';
import generate from './generate';
import help from './help';
import inspector from './inspector';
import language from './language';
import languageProblems from './language-problems';
import offline from './offline';
import pack from './pack';
import phrases from './phrases';
import physics from './physics';
import plugins from './plugins';
import pluginsManager from './plugins-manager';
import pluginsWorkbench from './plugins-workbench';
import publish from './publish';
import repair from './repair';
import review from './review';
import reviewDesk from './review-desk';
import reviewRun from './review-run';
import runs from './runs';
import share from './share';
import sidebar from './sidebar';
import stage from './stage';
import stageCamera from './stage-camera';
import stageGestures from './stage-gestures';
import stageOverlay from './stage-overlay';
import stageSelection from './stage-selection';
import stageTools from './stage-tools';
import storage from './storage';
import themePanels from './theme-panels';
import themeStage from './theme-stage';
import verdict from './verdict';

export default {
  editor: general,
  'editor/audits': audits,
  'editor/board': board,
  'editor/export': exporting,
  'editor/folder': folder,
  'editor/generate': generate,
  'editor/help': help,
  'editor/inspector': inspector,
  'editor/language': language,
  'editor/language/problems': languageProblems,
  'editor/offline': offline,
  'editor/pack': pack,
  'editor/phrases': phrases,
  'editor/physics': physics,
  'editor/plugins': plugins,
  'editor/plugins/manager': pluginsManager,
  'editor/plugins/workbench': pluginsWorkbench,
  'editor/publish': publish,
  'editor/repair': repair,
  'editor/review': review,
  'editor/review/desk': reviewDesk,
  'editor/review/run': reviewRun,
  'editor/runs': runs,
  'editor/share': share,
  'editor/sidebar': sidebar,
  'editor/stage': stage,
  'editor/stage/camera': stageCamera,
  'editor/stage/gestures': stageGestures,
  'editor/stage/overlay': stageOverlay,
  'editor/stage/selection': stageSelection,
  'editor/stage/tools': stageTools,
  'editor/storage': storage,
  'editor/theme/panels': themePanels,
  'editor/theme/stage': themeStage,
  'editor/verdict': verdict,
} satisfies Translations<'editor'>;
