// What the panes show: the store's theme and skin, by day or night, with only the solo layer if there is one.
import { useMemo } from 'react';
import type { LayerInfo } from '../../../engine/registry/layer';
import { createLibrary, SIDES } from '../../../engine/theme/document';
import { lineage } from '../../../engine/theme/merge';
import type { Recipe, RecipeLayer, Theme } from '../../../engine/theme/recipe';
import { resolveTheme } from '../../../engine/theme/resolve';
import { useStudio, type StudioState } from '../../store';
import type { Resolved } from '../../store/state';
import { useChoices, type Subject } from './choices';
import { withOnly } from './painting/derived-recipes';

export interface Scene extends Resolved {
  /** The texture that is being edited: the theme, or one side of the skin. */
  edited: Recipe;
  isDark: boolean;
}

export const editedRecipe = ({ resolved, kind, side }: StudioState): Recipe | undefined =>
  kind === 'skin' ? resolved?.skin[side] : resolved?.theme;

export const soloLayer = (studio: StudioState): RecipeLayer | undefined =>
  studio.solo === undefined ? undefined : editedRecipe(studio)?.layers[studio.solo];

/** The open theme at the time that the store is not showing. */
function useOtherTime(isWanted: boolean): Theme | undefined {
  const recipe = useStudio((studio) => (isWanted ? studio.recipe : undefined));
  const library = useStudio((studio) => (isWanted ? studio.library : undefined));
  const types = useStudio((studio) => studio.layerTypes);
  const night = useStudio((studio) => !studio.night);
  return useMemo(
    () =>
      recipe?.kind === 'theme'
        ? resolveTheme(recipe, createLibrary(library!), types, { night }).theme
        : undefined,
    [recipe, library, types, night],
  );
}

export function useScene(resolved: Resolved, isDark: boolean): Scene {
  const isSkin = useStudio((studio) => studio.kind === 'skin');
  const side = useStudio((studio) => studio.side);
  const solo = useStudio(soloLayer);
  const whole = useOtherTime(useStudio((studio) => studio.night !== isDark)) ?? resolved.theme;
  const [themeSolo, skinSolo] = isSkin ? [undefined, solo] : [solo, undefined];
  const theme = useMemo(() => withOnly(whole, themeSolo), [whole, themeSolo]);
  const skin = useMemo(() => {
    const [black, white] = SIDES.map((each) => withOnly(resolved.skin[each], skinSolo));
    return { black, white };
  }, [resolved.skin, skinSolo]);
  return { theme, skin, edited: isSkin ? skin[side] : theme, isDark };
}

export const useHasNight = (): boolean =>
  useStudio(
    ({ recipe, library }) =>
      recipe?.kind === 'theme' && lineage(recipe, createLibrary(library)).some(({ night }) => night),
  );

export function useSubject(): Subject {
  const isSkin = useStudio((studio) => studio.kind === 'skin');
  return useChoices((choices) => (isSkin ? choices.skin : choices.theme));
}

/** A game has one table, so it is in one view at a time. */
export function useViews(): ('2d' | '3d')[] {
  const views = useChoices((choices) => choices.views);
  const isPlay = useSubject() === 'play';
  return views !== 'both' ? [views] : isPlay ? ['2d'] : ['2d', '3d'];
}

export const layerName = ({ id, type }: RecipeLayer, types: readonly LayerInfo[]): string =>
  id ?? types.find(({ key }) => key === type)?.title ?? type;
