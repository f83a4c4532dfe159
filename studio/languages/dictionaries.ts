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
  'editor/phrases': Record<StudioPhrase, string>;
  'editor/plugins': typeof import('../editor/plugins/strings').strings;
  'editor/plugins/manager': typeof import('../editor/plugins/manager/strings').strings;
  'editor/plugins/workbench': typeof import('../editor/plugins/workbench/strings').strings;
  'editor/repair': typeof import('../editor/repair/strings').strings;
  'editor/share': typeof import('../editor/share/strings').strings;
  'editor/stage': typeof import('../editor/stage/strings').strings;
  'editor/theme/panels': typeof import('../editor/theme/panels/strings').strings;
  'editor/theme/stage': typeof import('../editor/theme/stage/strings').strings;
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
