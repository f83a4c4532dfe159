import { createLibrary } from '../../../engine/theme/document';
import type { MapName } from '../../../engine/theme/paint/painter';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../../../engine/theme/resolve';
import { startThemeRuntime } from '../../../hosts/browser/theme-runtime';
import { builtInLayerTypes } from '../../../hosts/built-in-layers';
import type { BoardView } from '../../board-view';
import { paintDressing } from '../../board/paint-dressing';

const files = import.meta.glob<RecipeDocument>('../../../../recipes/*/*.json', {
  eager: true,
  import: 'default',
});
export const library = createLibrary(Object.values(files));

/** Paints built-in recipes for a view. Returns what disposes of both the painter and the view. */
export function dressStory(
  view: Omit<BoardView, 'draw'>,
  ids: { theme: string; skin: string; night: boolean },
  maps: readonly MapName[],
): () => void {
  const runtime = startThemeRuntime();
  const { theme } = resolveTheme(library.themes(ids.theme)[0], library, builtInLayerTypes, {
    night: ids.night,
  });
  const { skin } = resolveSkin(library.skin(ids.skin)!, builtInLayerTypes);
  void paintDressing(runtime, { theme, skin }, maps, { theme: 512, skin: 128 }).then(view.dress);
  return () => {
    view.dispose();
    runtime.dispose();
  };
}
