import type { MapName } from '../../engine/theme/paint/painter';
import type { ThemeRuntime } from '../../engine/theme/protocol';
import type { Recipe, Skin, Theme } from '../../engine/theme/recipe';
import type { Dressing, Painted } from '../board-view';

/** Paints all that a view needs, in one go. */
export async function paintDressing(
  runtime: ThemeRuntime,
  { theme, skin }: { theme: Theme; skin: Skin },
  names: readonly MapName[],
  sizes: { theme: number; skin: number },
): Promise<Dressing> {
  async function paint<Of extends Recipe>(recipe: Of, size: number): Promise<Painted<Of>> {
    return { recipe, size, maps: await runtime.paint(recipe, size, names) };
  }
  return {
    theme: { ...(await paint(theme, sizes.theme)), reliefs: await runtime.reliefs(theme) },
    skin: { black: await paint(skin.black, sizes.skin), white: await paint(skin.white, sizes.skin) },
  };
}
