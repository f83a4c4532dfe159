import { dressingOf } from '../../views/dress';
import { paintSwatches, type ThemeForms } from '../../views/dress/swatch';
import type { Dressing } from '../../views/palette';
import type { GameSurface } from '../../views/play';
import { stagePainter } from '../store/painters';

/** So many are kept, at 2 MB each, so that going back to a level or undoing a pick needs no painting. */
const MOST_KEPT = 6;

/**
 * Gives what dresses a surface in a theme, or undresses it. The last dressing stays on until the next is painted,
 * and of those asked for meanwhile only the latest is.
 */
export function createDresser(surface: GameSurface): (forms: ThemeForms | undefined) => void {
  const kept = new Map<string, Dressing | undefined>();
  let wanted: { key: string; forms: ThemeForms } | undefined;
  let isPainting = false;

  async function paint({ key, forms }: NonNullable<typeof wanted>): Promise<void> {
    isPainting = true;
    // The theme's own verdict says why one cannot be painted.
    const dressing = await paintSwatches(stagePainter(), forms).then(dressingOf, () => undefined);
    isPainting = false;
    kept.set(key, dressing);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
    // While a slider is dragged, a picture that is a little behind is better than none.
    if (wanted && !kept.has(wanted.key)) surface.setDressing(dressing);
    settle();
  }

  function settle(): void {
    if (!wanted || kept.has(wanted.key)) surface.setDressing(wanted && kept.get(wanted.key));
    else if (!isPainting) void paint(wanted);
  }

  return (forms) => {
    wanted = forms && { key: JSON.stringify(forms), forms };
    settle();
  };
}
