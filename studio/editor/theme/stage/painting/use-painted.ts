import { useEffect, useMemo, useRef, useState } from 'react';
import type { MapName } from '../../../../engine/theme/paint/painter';
import type { ThemeRuntime } from '../../../../engine/theme/protocol';
import type { Marble, Recipe, Skin } from '../../../../engine/theme/recipe';
import { startThemeRuntime } from '../../../../hosts/browser/theme-runtime';
import { FLAT_MAPS, SOLID_MAPS, type Dressing, type Painted } from '../../../../views/board-view';
import { useStudio } from '../../../store';
import { showingFaults } from '../../../store/faults';
import { stagePainter } from '../../../store/painters';
import { Easel, type Sitting } from './easel';

let patient: ThemeRuntime | undefined;
const easel = new Easel(stagePainter, () => (patient ??= showingFaults(startThemeRuntime())));

/** The key of the document that each recipe was last wanted for. */
const owners = new WeakMap<Recipe, string>();

/** What to paint of a recipe. Its identity must last: a new one starts the picture afresh. */
export interface Technique {
  isSolid: boolean;
  paint(
    runtime: ThemeRuntime,
    recipe: Recipe,
    size: number,
  ): Promise<Omit<Painted<Recipe>, 'recipe' | 'size'>>;
}

export const inMaps = (names: readonly MapName[]): Technique => ({
  isSolid: false,
  paint: async (runtime, recipe, size) => ({ maps: await runtime.paint(recipe, size, names) }),
});

export const FLAT = inMaps(FLAT_MAPS);

export const SOLID: Technique = {
  isSolid: true,
  paint: async (runtime, recipe, size) => ({
    maps: await runtime.paint(recipe, size, SOLID_MAPS),
    reliefs: await runtime.reliefs(recipe),
  }),
};

export interface Painting<Picture> {
  /** The last good one, which may be a draft, or of an earlier recipe. A failure drops another document's. */
  picture?: Picture;
  /** Why the recipe in hand could not be painted. */
  failure?: string;
}

/**
 * Paints again whenever `recipe` is a new object. Keep the picture out of props: React's development build
 * walks through every byte of those.
 */
export function usePainted<Of extends Recipe>(
  recipe: Of | undefined,
  technique: Technique,
  size: number,
): Painting<Painted<Of>> {
  const [painting, setPainting] = useState<Painting<Painted<Of>>>({});
  const sitting = useRef<Sitting<Of>>(undefined);
  useEffect(() => {
    sitting.current = easel.sit<Of, Painted<Of>>({
      isSolid: technique.isSolid,
      paint: async (runtime, recipe, size) => ({
        recipe,
        size,
        ...(await technique.paint(runtime, recipe, size)),
      }),
      show: (picture) => setPainting({ picture }),
      fail(failure) {
        const { openKey } = useStudio.getState();
        setPainting(({ picture }) =>
          picture && owners.get(picture.recipe) === openKey ? { picture, failure } : { failure },
        );
      },
    });
    return sitting.current.end;
  }, [technique]);
  const openKey = useStudio((studio) => studio.openKey);
  useEffect(() => void (recipe && owners.set(recipe, openKey)), [recipe, openKey]);
  useEffect(() => recipe && sitting.current!.want(recipe, size), [recipe, technique, size]);
  return painting;
}

export function usePaintedSkin(skin: Skin, technique: Technique, size: number): Painting<Dressing['skin']> {
  const { picture: black, failure } = usePainted<Marble>(skin.black, technique, size);
  const { picture: white, failure: other } = usePainted<Marble>(skin.white, technique, size);
  const picture = useMemo(() => black && white && { black, white }, [black, white]);
  return { picture, failure: failure ?? other };
}
