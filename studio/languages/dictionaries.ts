import type { PlayPhrase, StudioPhrase } from './built-in-phrases';

/** Every English dictionary, by the name that it gives to `translated`, and the phrases for `said`. */
export interface Dictionaries {
  editor: typeof import('../editor/strings').strings;
  'editor/audits': typeof import('../editor/audits/strings').strings;
  'editor/board': typeof import('../editor/board/strings').strings;
  'editor/folder': typeof import('../editor/folder/strings').strings;
  'editor/generate': typeof import('../editor/generate/strings').strings;
  'editor/help': typeof import('../editor/help/strings').strings;
  'editor/language': typeof import('../editor/language/strings').strings;
  'editor/language/problems': typeof import('../editor/language/problems/strings').strings;
  'editor/offline': typeof import('../editor/offline/strings').strings;
  'editor/pack': typeof import('../editor/pack/strings').strings;
  'editor/phrases': Record<StudioPhrase, string>;
  'editor/plugins': typeof import('../editor/plugins/strings').strings;
  'editor/plugins/manager': typeof import('../editor/plugins/manager/strings').strings;
  'editor/plugins/workbench': typeof import('../editor/plugins/workbench/strings').strings;
  'editor/repair': typeof import('../editor/repair/strings').strings;
  'editor/review': typeof import('../editor/review/strings').strings;
  'editor/review/desk': typeof import('../editor/review/desk/strings').strings;
  'editor/review/run': typeof import('../editor/review/run/strings').strings;
  'editor/runs': typeof import('../editor/runs/strings').strings;
  'editor/share': typeof import('../editor/share/strings').strings;
  'editor/sidebar': typeof import('../editor/sidebar/strings').strings;
  'editor/stage': typeof import('../editor/stage/strings').strings;
  'editor/stage/camera': typeof import('../editor/stage/camera/strings').strings;
  'editor/stage/gestures': typeof import('../editor/stage/gestures/strings').strings;
  'editor/stage/overlay': typeof import('../editor/stage/overlay/strings').strings;
  'editor/stage/selection': typeof import('../editor/stage/selection/strings').strings;
  'editor/stage/tools': typeof import('../editor/stage/tools/strings').strings;
  'editor/storage': typeof import('../editor/storage/strings').strings;
  'editor/theme/panels': typeof import('../editor/theme/panels/strings').strings;
  'editor/theme/stage': typeof import('../editor/theme/stage/strings').strings;
  'editor/verdict': typeof import('../editor/verdict/strings').strings;
  player: typeof import('../player/strings').strings;
  'player/board': typeof import('../player/board/strings').boardStrings;
  'player/endless': typeof import('../player/endless/strings').strings;
  'player/hints': typeof import('../player/hints/strings').hintStrings;
  'player/plugins': typeof import('../player/plugins/strings').pluginStrings;
  'player/run': typeof import('../player/run/strings').strings;
  'views/board': typeof import('../views/board/strings').strings;
  'views/map': typeof import('../views/map/strings').STRINGS;
  'views/phrases': Record<PlayPhrase, string>;
  'views/play': typeof import('../views/play/strings').strings;
  'views/table': typeof import('../views/table/strings').strings;
  'views/text': typeof import('../views/text/strings').STRINGS;
  'views/three/board': typeof import('../views/three/board/strings').STRINGS;
}
